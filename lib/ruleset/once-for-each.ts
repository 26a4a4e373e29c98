/**
 * Works something out once for each subject of a kind that is replaced and never changed in place, such as a ruleset or
 * a sheet, so an answer holds for as long as its subject lasts. Answers are shared, and must not be changed either.
 *
 * For subjects that every command makes anew, give `most`, and it keeps only so many answers. A `WeakMap` that gains
 * thousands of entries a second makes each full collection of garbage several times as long.
 */
export function onceForEach<Subject extends object, Answer>(workOut: (subject: Subject) => Answer, most = Infinity) {
  let answers = new WeakMap<Subject, Answer>();
  let kept = 0;
  // The rules ask about the same subject many times running.
  let lastSubject: Subject | undefined;
  let lastAnswer: Answer;

  function keep(subject: Subject, answer: Answer): void {
    if (kept === most) [answers, kept] = [new WeakMap(), 0];
    answers.set(subject, answer);
    kept++;
  }

  return (subject: Subject): Answer => {
    if (subject !== lastSubject) {
      const known = answers.get(subject);
      lastAnswer = known ?? workOut(subject);
      if (known === undefined) keep(subject, lastAnswer);
      lastSubject = subject;
    }
    return lastAnswer;
  };
}
