/** One line of `make bench`: a measurement beside its baseline from the same run. */
export interface Figure {
  name: string;
  measured: string;
  baseline?: string;
  target?: string;
  /** Left out for a figure that has no target. */
  met?: boolean;
}
