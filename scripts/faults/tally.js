/** Counts of what a run has done, by name. */
export class Tally {
  counts = {};

  add(name, more = 1) {
    this.counts[name] = this.of(name) + more;
  }

  of(name) {
    return this.counts[name] ?? 0;
  }
}
