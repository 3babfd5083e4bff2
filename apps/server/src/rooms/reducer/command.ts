import type { RaceCommand } from "@oxbow/engine";
import { type Command, checkPermission, LIMITS, type MemberCommand } from "@oxbow/protocol";
import { checkSpace, checkWatching } from "../admission.ts";
import { controlsOf, type Member, type Outcome, phaseOf, type Room } from "../room.ts";
import { change, type Handlers, orAbort, type Sender } from "./draft.ts";
import { HOST_COMMANDS } from "./host.ts";
import { leave } from "./membership.ts";
import { nameMembers } from "./names.ts";
import { pickTwist } from "./series.ts";
import { pickTeam } from "./teams.ts";
import { runRaceCommand, takeBack } from "./turns.ts";

const MEMBER_COMMANDS: Handlers<MemberCommand> = {
  sync() {},
  "take-back": (room, _, { id }) => takeBack(room, id),
  leave: (room, _, sender) => leave(room, sender),
  rename(room, { name }, { id, member, entropy }) {
    member.typedName = name || undefined;
    nameMembers(room, [id], entropy);
  },
  "pick-twist": (room, { twist }, { id }) => pickTwist(room, id, twist),
  team: (room, { member, team }, { id }) => pickTeam(room, id, member ?? id, team),
  react(_, { reaction }, { member }) {
    member.reaction = { kind: reaction, count: (member.reaction?.count ?? 0) + 1 };
  },
  outfit(_, wanted, { member }) {
    const { profession, wagonName, party } = { ...member.outfit, ...wanted };
    member.outfit = { profession, wagonName, party };
  },
  role(room, { role }, { id, member, maxSpectators }) {
    if (role === member.role) return;
    if (role === "spectator" && id !== room.hostId) orAbort(checkWatching(room));
    orAbort(checkSpace(room, role, maxSpectators));
    member.role = role;
    delete member.ownerId;
  },
};

const ROOM_COMMANDS: Partial<Handlers<Command>> = { ...MEMBER_COMMANDS, ...HOST_COMMANDS };

/** Any command that is not the room's own goes to the race. */
export function runCommand(room: Room, command: Command, from: Omit<Sender, "member">): Outcome {
  const { id } = from;
  const { race, daily } = room;
  const standing = { ...controlsOf(room), phase: phaseOf(room), racers: race?.racers, daily };
  const allowed = checkPermission(standing, id, command.type);
  if (!allowed.ok) return allowed;
  const noted = command.id === undefined ? room : withReceipt(room, id, command.id);
  const handler = ROOM_COMMANDS[command.type];
  if (!handler) return runRaceCommand(noted, id, command as RaceCommand, from.now);
  return change(noted, (draft) => {
    handler(draft, command as never, { ...from, member: draft.members[id] as Member });
  });
}

function withReceipt(room: Room, memberId: string, commandId: string): Room {
  const { count = 0, ids: earlier = [] } = room.receipts[memberId] ?? {};
  const ids = earlier.slice();
  ids[count % LIMITS.rememberedCommands] = commandId;
  return { ...room, receipts: { ...room.receipts, [memberId]: { count: count + 1, ids } } };
}
