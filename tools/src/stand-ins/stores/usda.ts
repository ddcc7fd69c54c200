import { startScriptedServer } from './scripted-server.ts';

/** Like the real server, it caps a page whatever was asked. */
export const startUsdaStandIn = (rows: Record<string, string | number | null>[], pageCap = 1000) =>
  startScriptedServer((app) =>
    app.get('/', (req, res) => {
      const offset = Number(req.query.resultOffset);
      const end = offset + Math.min(Number(req.query.resultRecordCount), pageCap);
      const features = rows.slice(offset, end).map((attributes) => ({ attributes }));
      res.json({ features, ...(end < rows.length && { exceededTransferLimit: true }) });
    }),
  );
