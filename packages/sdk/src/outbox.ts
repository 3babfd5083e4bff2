import { type Ack, type ApiError, type Command, LIMITS } from "@oxbow/protocol";

export interface Letter {
  command: Command;
  settle(ack: Ack): void;
}

/** The commands that the server has yet to answer, each with an id that makes it safe to resend. */
export class Outbox {
  readonly #letters = new Set<Letter>();
  /** Keeps one member's tabs and devices from using each other's ids. It need not be secret. */
  readonly #prefix = Math.random().toString(36).slice(2, 8);
  #count = 0;

  /** Beyond this, the server could have forgotten an id by the time that it is resent. */
  get full(): boolean {
    return this.#letters.size >= LIMITS.rememberedCommands / 2;
  }

  /** Oldest first. */
  get waiting(): Letter[] {
    return [...this.#letters];
  }

  add(command: Command, answer: (ack: Ack) => void): Letter {
    const id = command.id ?? `${this.#prefix}${(this.#count++).toString(36)}`;
    const letter: Letter = {
      command: { ...command, id },
      settle: (ack) => {
        this.#letters.delete(letter);
        answer(ack);
      },
    };
    this.#letters.add(letter);
    return letter;
  }

  refuseAll(error: ApiError): void {
    for (const letter of this.waiting) letter.settle({ ok: false, error });
  }
}
