import { type Ack, type ApiError, type Command, LIMITS } from "@oxbow/protocol";

export interface Letter {
  command: Command;
  settle(ack: Ack): void;
}

/** Well short of what the server remembers, so that it knows every id that is resent. */
const MOST_WAITING = LIMITS.rememberedCommands / 4;
/** Leaves room for an id and Socket.IO's envelope. */
const MOST_BYTES = LIMITS.messageBytes - 128;

const encoder = new TextEncoder();

/** The commands that the server has yet to answer, each with an id that makes it safe to resend. */
export class Outbox {
  readonly #letters = new Set<Letter>();
  /** Keeps one member's tabs and devices from using each other's ids. It need not be secret. */
  readonly #prefix = Math.random().toString(36).slice(2, 8);
  #count = 0;

  /** Why a command can't be taken, if it can't. */
  objectTo(command: Command): ApiError | undefined {
    if (this.#letters.size >= MOST_WAITING) {
      return { code: "too-many", message: "Too many commands are waiting for the server." };
    }
    // The server hangs up on such a message, so it would be resent for ever.
    if (encoder.encode(JSON.stringify(command)).length > MOST_BYTES) {
      return { code: "too-large", message: `That is over ${LIMITS.messageBytes / 1024} kB.` };
    }
    return undefined;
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
