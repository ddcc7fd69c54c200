export interface ApiReply<Body> {
  status: number;
  headers: Headers;
  text: string;
  /** The parsed JSON, if the reply is JSON. */
  body: Body;
}

type Options = Omit<RequestInit, 'headers'> & { headers?: Record<string, string> };

/** Calls the API as a browser on the site would: with its cookies and its Origin. */
export class ApiClient {
  readonly baseUrl: string;
  readonly cookies = new Map<string, string>();

  constructor(baseUrl: string) {
    this.baseUrl = baseUrl;
  }

  /** The value of the Cookie header. */
  get cookie(): string {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** The raw response, for streams. Redirects are returned, not followed. */
  async fetch(path: string, options: Options = {}): Promise<Response> {
    const headers = new Headers({ origin: new URL(this.baseUrl).origin });
    if (this.cookie) headers.set('cookie', this.cookie);
    if (options.body) headers.set('content-type', 'application/json');
    for (const [name, value] of Object.entries(options.headers ?? {})) headers.set(name, value);

    const url = new URL(path, this.baseUrl);
    const response = await fetch(url, { redirect: 'manual', ...options, headers });
    for (const header of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  /** A string or bytes go as they are; any other body goes as JSON. */
  async request<Body = unknown>(
    method: string,
    path: string,
    body?: unknown,
    options?: Options,
  ): Promise<ApiReply<Body>> {
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const response = await this.fetch(path, {
      ...options,
      method,
      body: isRaw ? body : JSON.stringify(body),
    });
    const { status, headers } = response;
    const text = await response.text();
    const isJson = text !== '' && headers.get('content-type')?.includes('json');
    return { status, headers, text, body: (isJson ? JSON.parse(text) : undefined) as Body };
  }

  get<Body = unknown>(path: string, options?: Options) {
    return this.request<Body>('GET', path, undefined, options);
  }

  post<Body = unknown>(path: string, body?: unknown, options?: Options) {
    return this.request<Body>('POST', path, body, options);
  }

  put<Body = unknown>(path: string, body?: unknown, options?: Options) {
    return this.request<Body>('PUT', path, body, options);
  }

  patch<Body = unknown>(path: string, body?: unknown, options?: Options) {
    return this.request<Body>('PATCH', path, body, options);
  }

  delete<Body = unknown>(path: string, body?: unknown, options?: Options) {
    return this.request<Body>('DELETE', path, body, options);
  }
}
