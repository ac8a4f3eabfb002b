// The shapes of the API's JSON, which docs/serve.md describes, and of the page's own state.

type Player = 1 | 2;
type Pair<T> = [T, T];

interface Rules {
  rules: string;
  size: number;
  opening: string;
}

interface Setup {
  stones: Pair<string[]>;
  captured: Pair<number>;
  to_move: Player;
}

/** How a request names a position. */
interface Scene extends Partial<Rules> {
  setup?: Setup | null;
  moves: string[];
}

interface Info {
  variants: { name: string; size: number; opening: string; summary: string }[];
  openings: { name: string; summary: string }[];
  formats: string[];
  limits: { size: Pair<number>; level: number; time: number; file_bytes: number };
  start: Rules;
  file: number | null;
}

interface Threat {
  player: Player;
  kind: string;
  points: string[];
  stones: string[];
}

interface BoardState extends Rules, Setup {
  ply: number;
  moves: string[];
  last_move: string | null;
  result: string;
  ending: string | null;
  forbidden: string[];
  fouls: string[];
  threats: Threat[];
  taken: { player: Player; point: string }[];
  five: string[];
  columns: string;
  colours: Pair<'white' | 'black'>;
  has_captures: boolean;
  capture_goal: number;
  swap_turn: { opener: boolean; place: number; choose: boolean } | null;
}

interface Line {
  move: string;
  score: number;
  win_chance: number;
  forced: number | null;
  pv: string[];
}

interface Analysis {
  depth: number;
  nodes: number;
  time_ms: number;
  lines: Line[];
  book: boolean;
  done: boolean;
  swap?: { stones: string[]; take: Player | null };
}

interface ReviewedMove {
  ply: number;
  player: Player;
  move: string;
  best: string;
  best_pv: string[];
  win_chance: number;
  judgement: string;
  comment: string | null;
}

interface Review {
  done: true;
  moves: ReviewedMove[];
  players: Pair<{ accuracy: number; judgements: Record<string, number> }>;
  start_win_chance: number;
  comment: string;
  stopped: boolean;
}

interface BookMove {
  move: string;
  same_as: string[];
  games: number;
  wins_1: number;
  wins_2: number;
  draws: number;
  rating: number | null;
  win_chance: number | null;
  chosen: boolean;
}

interface ListedMove {
  ply: number;
  move: string;
  mark?: number;
  comment?: string;
}

/** All of a game but its moves. */
interface Heading extends Rules {
  setup: Setup | null;
  names: Pair<string>;
  result: string;
  ratings?: Pair<number>;
  date?: string;
}

interface Game extends Heading {
  comment: string;
  tree: ListedMove[];
}

interface ImportLine {
  game?: Game;
  problem?: string;
}

interface Endpoints {
  info: Info;
  file: ImportLine;
  import: ImportLine;
  export: { text: string; lost: string[] };
  position: BoardState;
  explore: { games: number; moves: BookMove[] };
  analyse: Analysis;
  move: Analysis;
  review: Review | { done: false; searched: number; total: number };
}

/** A move and the position after it. The first child carries the line on. */
interface MoveNode {
  parent: MoveNode | null;
  children: MoveNode[];
  ply: number;
  move: string;
  mark: number;
  comment: string;
}

/** A game against the engine. */
interface Match {
  human: Player;
  /** 0 is full strength. */
  level: number;
  seed: number;
  /** In a swap opening: whether the human lays the first stones, and when a colour was taken. */
  opens: boolean;
  chosenAt: number | null;
}

/** What a reload must bring back, beside the game and the place in it. */
interface Work {
  id: string;
  panel: string;
  match: Match | null;
  review: Review | null;
  draft: Setup | null;
}

interface Study extends Work {
  heading: Heading;
  root: MoveNode;
  node: MoveNode;
}

interface SavedStudy extends Work {
  game: Game;
  /** Which child leads on, at each move up to the current one. */
  path: number[];
  savedAt: number;
}

/** A position on show. The signal aborts when another takes its place. */
interface View {
  study: Study;
  node: MoveNode;
  position: BoardState;
  signal: AbortSignal;
  /** A move has just led here, rather than a step through the tree. */
  isFresh: boolean;
}

/** One of the tabs beside the board. */
interface Panel {
  show(view: View): void | Promise<void>;
  /** Takes a point chosen on the board. Without this, the move is played. */
  pick?(view: View, point: string): unknown;
}
