import type { ErrorRequestHandler } from 'express';
import { ZodError } from 'zod';

export class ApiError extends Error {
  readonly status: number;
  readonly details: { type?: string; code?: string; param?: string };

  constructor(status: number, message: string, details: ApiError['details'] = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

export function missing(kind: string, id: string): never {
  throw new ApiError(404, `No such ${kind}: '${id}'`, { code: 'resource_missing', param: kind });
}

export function refuse(message: string): never {
  throw new ApiError(400, message);
}

function recognise(error: unknown) {
  if (error instanceof ApiError) return error;
  const issue = error instanceof ZodError ? error.issues[0] : undefined;
  if (issue) return new ApiError(400, issue.message, { param: issue.path.join('.') });
  return new ApiError(500, String(error), { type: 'api_error' });
}

export const answerAsStripe: ErrorRequestHandler = (error, _req, res, _next) => {
  const { status, message, details } = recognise(error);
  res.status(status).json({ error: { type: 'invalid_request_error', message, ...details } });
};
