import { createReadStream } from 'node:fs';
import { Duplex, pipeline } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { REQUIRED_COLUMNS, StoreListError, columnKey, type StoreRow } from './store-row.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 30;

interface Line {
  record: string[];
  info: { lines: number };
}

async function* readLines(path: string, options: Options): AsyncGenerator<Line> {
  const parser = parse({
    ...options,
    info: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
  });
  // The pipeline destroys the parser with any error, which the loop below then throws.
  const lines = pipeline(
    createReadStream(path),
    Duplex.fromWeb(new TextDecoderStream('utf-8', { fatal: true }), { objectMode: true }),
    parser,
    () => undefined,
  );
  yield* lines as AsyncIterable<Line>;
}

/** A spreadsheet may have changed the delimiter and put a title above the header. */
async function findHeader(path: string) {
  for (const delimiter of DELIMITERS) {
    for await (const { record, info } of readLines(path, {
      delimiter,
      to_line: HEADER_WITHIN_LINES,
      quote: null,
    })) {
      const keys = record.map(columnKey);
      if (!keys.includes('storename')) continue;
      const hasStreet = keys.includes('storestreetaddress') || keys.includes('streetname');
      const expected = [
        ...REQUIRED_COLUMNS,
        ...(hasStreet ? [] : ['Store Street Address']),
        ...(keys.includes('authorizationdate') ? ['End Date'] : []),
      ];
      const missing = expected.filter((column) => !keys.includes(columnKey(column)));
      if (missing.length > 0)
        throw new StoreListError(`The header on line ${info.lines} lacks ${missing.join(', ')}.`);
      const repeated = record.find(
        (_heading, index) => keys[index] && keys.indexOf(keys[index]) !== index,
      );
      if (repeated)
        throw new StoreListError(`The header on line ${info.lines} has ${repeated} twice.`);
      return { delimiter, keys, line: info.lines };
    }
  }
  throw new StoreListError(
    `No header with a Store Name column is in the first ${HEADER_WITHIN_LINES} lines. Is this USDA's store list, saved as CSV?`,
  );
}

function explain(error: unknown, path: string) {
  if (error instanceof CsvError)
    return new StoreListError(`The file is not valid CSV: ${error.message}`);
  const code = Error.isError(error) && 'code' in error ? error.code : undefined;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return new StoreListError('The file is not UTF-8 text. Save it as "CSV UTF-8".');
  if (code === 'ENOENT' || code === 'EISDIR' || code === 'EACCES')
    return new StoreListError(`Cannot read a file at ${path}.`);
  return error;
}

export async function* readCsvRows(path: string): AsyncGenerator<StoreRow> {
  try {
    const { delimiter, keys, line } = await findHeader(path);
    const lastNeeded = Math.max(keys.indexOf('latitude'), keys.indexOf('longitude'));
    for await (const { record, info } of readLines(path, { delimiter, from_line: line + 1 })) {
      const isNote = record.filter(Boolean).length === 1;
      const overflows = record.slice(keys.length).some((cell) => cell.trim());
      if (overflows || (record.length <= lastNeeded && !isNote)) {
        throw new StoreListError(
          `Line ${info.lines} has ${record.length} cells where the header has ${keys.length}. The file may be damaged or cut off.`,
        );
      }
      yield Object.fromEntries(keys.map((key, index) => [key, record[index]]));
    }
  } catch (error) {
    throw explain(error, path);
  }
}
