interface StandInContext {
  host: string;
  /** Free, and reserved for this stand-in. */
  port: number;
  /** For a second protocol, such as SMTP beside HTTP. */
  secondPort: number;
  /** The gateway's address. */
  publicUrl: string;
  /** A folder of its own, which survives a restart. */
  dataDir: string;
}

export interface RunningStandIn {
  /** Where a person or a test reaches it. */
  url: string;
  /** The settings that point the services at it. */
  env: Record<string, string>;
  stop: () => Promise<void>;
}

/** A local imitation of an outside service, for development, the demo and tests. */
export interface StandIn {
  name: string;
  /** The setting that names the real service. The stand-in starts only while it is unset. */
  replaces: string;
  start: (context: StandInContext) => Promise<RunningStandIn>;
}
