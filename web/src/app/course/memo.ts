// Replies of the engine, for painting that cannot wait for them.

export class Memo<Question, Reply> {
  #replies = new Map<string, Reply | undefined>();

  constructor(
    readonly ask: (question: Question) => Promise<Reply>,
    readonly hear: () => void,
    readonly fail: (error: unknown) => void,
  ) {}

  /** If the reply is not there yet, `hear` is called once it is. */
  get(question: Question): Reply | undefined {
    const key = JSON.stringify(question);
    if (!this.#replies.has(key)) {
      this.#replies.set(key, undefined);
      this.ask(question).then((reply) => {
        this.#replies.set(key, reply);
        this.hear();
      }, this.fail);
    }
    return this.#replies.get(key);
  }
}
