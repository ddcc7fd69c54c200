/** `make k8s` */
import { writeFileSync } from 'node:fs';
import { MANIFESTS_FILE, renderManifests } from './manifests.ts';

writeFileSync(MANIFESTS_FILE, renderManifests());
