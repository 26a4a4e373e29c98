/**
 * Works something out once for each subject of a kind that is replaced and never changed in place, such as a ruleset or
 * a sheet, so an answer holds for as long as its subject lasts. Answers are shared, and must not be changed either.
 */
export function onceForEach<Subject extends object, Answer>(workOut: (subject: Subject) => Answer) {
  const answers = new WeakMap<Subject, Answer>();
  // The rules ask about the same subject many times running.
  let lastSubject: Subject | undefined;
  let lastAnswer: Answer;
  return (subject: Subject): Answer => {
    if (subject !== lastSubject) {
      const known = answers.get(subject);
      lastAnswer = known ?? workOut(subject);
      if (known === undefined) answers.set(subject, lastAnswer);
      lastSubject = subject;
    }
    return lastAnswer;
  };
}

/**
 * The same, for subjects that every command makes anew. It keeps only the latest few answers, since a `WeakMap` that
 * gains thousands of entries a second makes each full collection of garbage several times as long.
 */
export function onceLately<Subject extends object, Answer extends object>(
  workOut: (subject: Subject) => Answer,
  most: number,
) {
  const answers = new Map<Subject, Answer>();
  let lastSubject: Subject | undefined;
  let lastAnswer: Answer;
  return (subject: Subject): Answer => {
    if (subject !== lastSubject) {
      const known = answers.get(subject);
      lastAnswer = known ?? workOut(subject);
      if (!known && answers.size === most) answers.clear();
      if (!known) answers.set(subject, lastAnswer);
      lastSubject = subject;
    }
    return lastAnswer;
  };
}
