/** Types only: every action that `update` takes, and every effect that it can ask for. */

/**
 * @import { Clash } from "../../common/setup/form.js"
 * @import { MyTable } from "../../common/local-storage.js"
 * @import { Owed } from "../../common/progress/keeping.js"
 * @import { SoundName } from "../effects/card-sounds.js"
 * @import { Answer, Ballot, GameEvent, Link, Member, Message, SeatOffer, Settings, Snapshot, Votes } from "./protocol.js"
 * @import { Kept, Seen, State } from "./state.js"
 * @typedef {{answer: Answer}} Answered
 * @typedef {string | Message} Said
 */

/**
 * @typedef {"next" | "beat" | "skipMoment" | "reply" | "clockSet" | "leavePage" | "play" | "pass" | "cycleExtras" | "putBack"
 *   | "seekPeople" | "stopLooking" | "stoppedLooking" | "coverAwaited" | "noteRules"
 *   | "unasked" | "goBrisk" | "glance" | "forgetSecret" | "hush"
 *   | "pickHint" | "letAllGo" | "skipGame" | "peek" | "cover" | "turnOver" | "deal" | "rematch" | "hideCards" | "agree"
 *   | "addBot" | "botAdded" | "stopAdding" | "pause" | "askLastRound" | "askLeave" | "listEarlier" | "offerSeat"
 *   | "justWatch" | "inviteAgain" | "offerExpires" | "takeSeat" | "sharePicture" | "download"} BareAction
 * @typedef {Record<BareAction, {}> & {
 *   arrive: {secret?: string}, status: {online: boolean, why?: string}, stillOffline: {why?: string},
 *   snapshot: {snapshot: Snapshot, first: boolean, seen?: Seen}, trouble: {text: string},
 *   bye: {reason: string, text: string, hadToken: boolean}, visibility: {hidden: boolean, seen?: Seen},
 *   learn: {facts: {notebook?: object, notebookPile?: string, wide?: boolean, hasVoice?: boolean, preferences?: object, tvToken?: string, chosenBot?: string}},
 *   measured: {handRoom: {width: number, height: number}}, pick: {key: string}, chooseRank: {rank: string}, chooseRemark: {remark?: string}, doubt: {seat: number},
 *   answer: {move: "call" | "let-go"}, moved: Answered & {prompt: number, move: string},
 *   peeked: Answered & {peek: number, prompt?: number}, advised: Answered & {question: string},
 *   look: {seat: number}, stillLooking: {press: number}, looked: Answered & {press: number}, lookAway: {released: boolean},
 *   touch: {onControl: boolean}, react: {reaction: string}, why: {text: string},
 *   goTo: {detour: "lobby" | "join" | null}, joined: {watching: boolean}, dialog: {id: string | null}, decide: {yes: boolean},
 *   prefer: {name: string, on: boolean}, change: {name: string, value: unknown, windowChosen?: boolean},
 *   changed: {names: string[]}, remedy: {changes: Settings["rules"]}, tried: {draft: string, clash: Clash | null},
 *   cardsHidden: Answered, moveUp: {member: number, top: number}, movedUp: Answered & {row: number, top: number},
 *   remove: {member: number}, sendAway: {member?: number}, tvSentAway: Answered, tvLetIn: Answered,
 *   paused: Answered & {wasHolding: boolean}, held: Answered & {on: boolean}, left: Answered,
 *   listed: Answered & {listing: number}, invited: {invitation: Link | null}, kept: {game: number, kept: Kept},
 *   offered: {offer: SeatOffer}, seatFound: {who: {name: string, avatar: string}},
 *   vote: {vote: Ballot["vote"]}, voted: Answered & {before: Ballot | null}, ballot: Ballot, votes: Votes,
 *   reactions: {counts: Record<string, number>},
 *   seatRefused: {code?: string, status: number},
 * }} Actions
 */

/**
 * @typedef {Record<"connect" | "invite" | "addBot" | "makeTvToken" | "offerSeat" | "forgetOffer" | "goHome" | "findVoice"
 *   | "explain" | "sayWhyFirst" | "buzz" | "clearBubbles" | "dropToast" | "showScreen" | "focusHand" | "rewindHistory" | "celebrate"
 *   | "askToWatch" | "withdrawPeek" | "fillRename" | "fillRules" | "sharePicture" | "download" | "readNotes" | "collectEarlier", {}> & {
 *   seekPeople: {}, countToDeal: {until: number | null}, noteSettings: {settings: Settings},
 *   request: Request, command: Request, move: Request, takeSeat: {secret: string, sure: boolean},
 *   tryRules: {draft: string}, soon: {action: Action}, after: {ms: number, action: Action, beside?: boolean},
 *   at: {time: number, action: Action}, countdown: {span: {since: number, until: number} | null},
 *   remember: {key: string, value: unknown, store?: "sessionStorage"},
 *   noteTable: {facts: Omit<MyTable, "code" | "at"> | null}, owe: {game: number, owed: Omit<Owed, "at"> | null},
 *   writeNotes: {game: string, day: string | null, at: number, notes: import("../../common/progress/notes.js").Note[]},
 *   keep: {game: number, me: number | null}, keepIdentity: {member: Member},
 *   sound: {name: SoundName, count?: number}, tryOut: {preference: string}, speak: {said: Said},
 *   narrate: {events: GameEvent[], unasked: GameEvent[]}, cue: {seat: number}, recap: {events: GameEvent[]},
 *   talk: {seat: number, said?: Message, remark?: string, occasion?: string, retort?: string, earlier?: number},
 *   announce: {said: Said}, passing: {due: {move: string, ms: number} | null},
 *   toast: {said: Said[], kind?: "advice"}, bubble: {seat: number, said: Message},
 *   problem: {place: string, text?: string}, offerAgain: {why: Said}, clash: {place: string, clash: Clash | null},
 *   climbFrom: {rung: string}, dailyAgain: {day: string}, shareDay: {day: string},
 *   offerAnimals: {form: string, taken: string[]}, followRow: {row: number, top: number},
 *   fly: {from: string | number, to: string | number, count: number, delay?: number},
 * }} Effects
 */

/**
 * @typedef {{[T in keyof Actions]: {type: T, inTurn?: boolean} & Actions[T]}[keyof Actions]} Action
 *   One that is `inTurn` waits until every snapshot that came before it is on screen.
 * @typedef {{[T in keyof Actions]: {type: T, inTurn?: boolean} & Omit<Actions[T], "answer">}[keyof Actions]} Sequel
 * @typedef {{name: string, fields?: object, sequel?: Sequel}} Request The sequel is dispatched with the answer.
 * @typedef {{[T in keyof Effects]: {type: T} & Effects[T]}[keyof Effects]} Effect
 * @typedef {{[T in keyof Actions]: (state: State, action: Actions[T]) => void}} Handlers
 */
