import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const READY_TIMEOUT_MS = 150_000;
const READY_POLL_MS = 75;
const STOP_TIMEOUT_MS = 20_000;
const KEPT_LINES = 30;

export type Log = (name: string, line: string) => void;

export interface ChildSpec {
  name: string;
  command: string;
  args: string[];
  options?: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>;
  /** Sent to standard input: the place for secrets, which arguments would show to every user. */
  input?: string;
  /** An open file or folder that the child inherits as descriptor 3. */
  descriptor?: number;
  stopSignal?: NodeJS.Signals;
  isReady: () => Promise<boolean>;
  log: Log;
}

/** Signals the child if this process dies without stopping it, as after SIGKILL. */
function tieToThisProcess(child: ChildProcess, signal: NodeJS.Signals): void {
  const script = `read -r _ || kill -s ${signal.slice('SIG'.length)} ${String(child.pid)}`;
  const watchdog = spawn('/bin/sh', ['-c', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watchdog.stdin.on('error', () => undefined);
  child.once('exit', () => watchdog.stdin.end('\n'));
}

/** A server process that can be started, stopped and started again. */
export class Child {
  readonly spec: ChildSpec;
  /** Called when the process ends without having been asked to. */
  onCrash: (() => void) | undefined;
  #process: ChildProcess | undefined;
  #isStopping = false;
  #lastLines: string[] = [];

  constructor(spec: ChildSpec) {
    this.spec = spec;
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  async spawn(extraEnv: NodeJS.ProcessEnv = {}): Promise<void> {
    const { name, command, args, options, input, descriptor, stopSignal, log } = this.spec;
    const child = spawn(command, args, {
      ...options,
      env: { ...options?.env, ...extraEnv },
      stdio: ['pipe', 'pipe', 'pipe', descriptor ?? 'ignore'],
      // Out of the terminal's group, so that Ctrl-C stops the services before their databases.
      detached: true,
    });
    if (child.pid === undefined) await once(child, 'spawn');
    this.#process = child;
    this.#isStopping = false;
    this.#lastLines = [];
    tieToThisProcess(child, stopSignal ?? 'SIGTERM');
    child.stdin?.on('error', () => undefined).end(input);
    for (const stream of [child.stdout, child.stderr]) {
      if (!stream) continue;
      createInterface(stream).on('line', (line) => {
        this.#lastLines = [...this.#lastLines.slice(1 - KEPT_LINES), line];
        log(name, line);
      });
    }
    child.once('close', () => {
      this.#process = undefined;
      if (!this.#isStopping) this.onCrash?.();
    });
  }

  async waitUntilReady(isReady = this.spec.isReady): Promise<void> {
    const deadline = Date.now() + READY_TIMEOUT_MS;
    while (!(await isReady().catch(() => false))) {
      if (!this.#process || Date.now() > deadline) {
        const problem = this.#process ? 'did not become ready' : 'stopped while starting';
        throw new Error([`${this.spec.name} ${problem}:`, ...this.#lastLines].join('\n'));
      }
      await sleep(READY_POLL_MS);
    }
  }

  async start(extraEnv?: NodeJS.ProcessEnv): Promise<void> {
    await this.spawn(extraEnv);
    await this.waitUntilReady();
  }

  async stop(signal = this.spec.stopSignal ?? 'SIGTERM'): Promise<void> {
    const child = this.#process;
    if (!child) return;
    this.#isStopping = true;
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    child.kill(signal);
    await once(child, 'close');
    clearTimeout(timer);
  }
}
