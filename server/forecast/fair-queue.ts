/** A bounded queue that crowds take turns at, so that however much one crowd asks, another waits for only one of its jobs. */
export class FairQueue<Job> {
  /** By crowd, the one whose turn is next first; then by asker, oldest first. No crowd's list is empty. */
  private readonly crowds = new Map<string, Map<string, Job>>();

  constructor(private readonly most: number) {}

  get(crowd: string, asker: string): Job | undefined {
    return this.crowds.get(crowd)?.get(asker);
  }

  /** Puts a job in place of its asker's last. If that overfills the queue, gives back the largest crowd's newest job. */
  put(crowd: string, asker: string, job: Job): Job | undefined {
    const own = this.crowds.getOrInsert(crowd, new Map()).set(asker, job);
    const all = [...this.crowds];
    if (all.reduce((count, [, jobs]) => count + jobs.size, 0) <= this.most) return undefined;
    const [largest, jobs] = all.reduce((most, next) => (next[1].size > most[1].size ? next : most), [crowd, own]);
    return this.remove(largest, [...jobs.keys()].at(-1)!);
  }

  remove(crowd: string, asker: string): Job | undefined {
    const jobs = this.crowds.get(crowd);
    const job = jobs?.get(asker);
    jobs?.delete(asker);
    if (jobs?.size === 0) this.crowds.delete(crowd);
    return job;
  }

  /** The next job. Its crowd goes to the back. */
  take(): Job | undefined {
    for (const [crowd, jobs] of this.crowds) {
      this.crowds.delete(crowd);
      this.crowds.set(crowd, jobs);
      return this.remove(crowd, jobs.keys().next().value!);
    }
    return undefined;
  }
}
