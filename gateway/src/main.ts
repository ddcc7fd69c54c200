import { runProcess } from '@larder/service-kit';
import { createGateway } from './app.ts';
import { readConfig } from './config.ts';

const config = readConfig();

await runProcess('gateway', config, (runtime) => createGateway(runtime, config));
