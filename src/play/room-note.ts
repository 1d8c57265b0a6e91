// A tab remembers the room that it is in, so that a reload or a look at another screen keeps its place.
import * as v from 'valibot';
import { SavedRoomSchema } from '../net/host-room';
import { readTabNote, writeTabNote } from '../storage/tab-notes';
import { ChoiceSchema } from './room-choice';

const RoomNoteSchema = v.object({
  code: v.string(),
  /** Who plays here. Two windows of one browser share their settings, and may yet be different people. */
  people: v.array(v.object({ name: v.string(), look: v.number() })),
  /** A guest's secret. */
  token: v.string(),
  host: v.optional(v.object({ choice: ChoiceSchema, room: v.optional(SavedRoomSchema) })),
});
export type RoomNote = v.InferOutput<typeof RoomNoteSchema>;

export function readRoomNote(): RoomNote | null {
  const note = v.safeParse(RoomNoteSchema, readTabNote('room'));
  return note.success ? note.output : null;
}

export function writeRoomNote(note: RoomNote | null): void {
  writeTabNote('room', note);
}
