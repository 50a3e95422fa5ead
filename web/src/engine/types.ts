// Generated from the Go types by `go test ./internal/request -update`. Do not edit.

export interface Answer {
  hops: Hop[];
  headers: string;
  isCut: boolean;
}

export interface BeatenRule {
  line: number;
  rule: string;
}

export interface Cell {
  outcome: Outcome;
  line: number;
}

export interface Change {
  agents: string[];
  group: number;
  who: string;
  url: string;
  before: Outcome;
  after: Outcome;
  beforeLine: number;
  afterLine: number;
  beforeRule: string;
  afterRule: string;
  sentence: string;
  listed: Tally;
}

export interface CheckParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agents: string[];
  dialect?: string;
  sameFile: boolean;
}

export interface CheckResult {
  verdicts: Explanation[];
  crawlers: Reading[];
  sitemaps: string[];
}

export interface Choice {
  read?: boolean;
  urlColumn?: number;
  weightColumn?: number;
  split?: boolean;
  decimals?: boolean;
  map?: boolean;
}

export interface Column {
  agent: string;
  name: string;
  dialect: "google" | "bing" | "yandex" | "rfc9309";
  group: string;
  groupLines: number[];
  reason: string;
  readsRules: boolean;
  caveat: string;
  crawlDelay: number;
  delayNote: string;
  suggestion: string;
  flag: string;
  blocked: Tally;
  allowed: Tally;
  invalid: number;
  otherSite: number;
}

export interface Comparison {
  outcome: ComparisonOutcome;
  complete: boolean;
  summary: string;
  changes: Change[];
  otherChanges: OtherChange[];
  moves: Moves[];
  weightName: string;
  markdown: string;
}

export interface Completion {
  from: number;
  options: Option[];
}

export interface CrawlerAccess {
  agent: string;
  name: string;
  dialect: "google" | "bing" | "yandex" | "rfc9309";
  group: string;
  groupLines: number[];
  reason: string;
  readsRules: boolean;
  caveat: string;
  crawlDelay: number;
  delayNote: string;
  operator: string;
  standing: Standing;
  closed: boolean;
  example: string;
  line: number;
  flag: string;
  cost: string;
  note: string;
  source: string;
  assumed: boolean;
}

export interface CrawlerHits {
  name: string;
  catalogued: boolean;
  operator: string;
  flag: string;
  all: Hits;
  statuses: StatusHits[];
  blocked: HitGroup;
  saved: HitGroup;
  refused: HitGroup;
  robotsFailed: HitGroup;
  notJudged: HitGroup;
}

export interface CsvParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agents: string[];
  dialect?: string;
  query: Query;
  offset: number;
  limit: number;
  wholeUpTo: number;
  groupBy: string;
  part: number;
  sameTable: boolean;
}

export interface Cut {
  parameters: string[];
  folders: string[];
  loseClicks: boolean;
}

export interface CutParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  cut: Cut;
  url: string;
  page?: Page;
}

export interface CutPlan {
  plan: Plan;
  saving: Saving;
}

export interface Description {
  line: number;
  from: number;
  to: number;
  text: string;
}

export interface Directive {
  crawler: string;
  rule: string;
  source: string;
  late: boolean;
}

export interface Doubt {
  example: string;
  ifTrue: string;
  ifFalse: string;
  taken: boolean;
}

export interface EditChange {
  kind: "switch" | "page" | "recipe" | "tidy" | "fix-safe" | "ai-policy";
  action?: Action;
  agent?: string;
  purpose?: string;
  url?: string;
  scope?: string;
  only?: boolean;
  id?: string;
  value?: string;
  search?: Action;
  answers?: Action;
  training?: Action;
}

export interface EditParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  fileName: string;
  change: EditChange;
}

export interface Explanation {
  outcome: Outcome;
  line: number;
  rule: string;
  reason: string;
  path: string;
  matched: [number, number][];
  beaten: BeatenRule[];
  dissent: string;
  site: string;
  usage: Usage;
  usageLines: number[];
  usageNote: string;
}

export interface FilesParams {
  files: InputFile[];
}

export interface Finding {
  code: string;
  severity: Severity;
  line: number;
  title: string;
  message: string;
  example?: string;
  suggestion?: string;
  places: number;
  marks: Mark[];
  fixes: Fix[];
}

export interface Findings {
  findings: Finding[];
}

export interface Fix {
  title: string;
  safe: boolean;
  edits: TextEdit[];
}

export interface HitGroup {
  count: number;
  first: number;
  last: number;
  urls: number;
  examples: URLHits[];
}

export interface Hits {
  count: number;
  first: number;
  last: number;
}

export interface Hop {
  url: string;
  status: number;
}

export interface ImportReport {
  name: string;
  error: string;
  errorCode?: ErrorCode;
  members: Member[];
  rows: number;
  urls: number;
  repeats: number;
  skipped: Skip[];
  parts: string[];
  redirects?: number;
  unchecked?: number;
}

export interface InputFile {
  name: string;
  choices?: Choice[];
}

export interface LineSpan {
  first: number;
  last: number;
}

export interface LintParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  fileName: string;
}

export interface Listing {
  weights: number;
  weightName: string;
  skipped: Skipped[];
  notes: string[];
  redirects: Redirect[];
}

export interface LogAudit {
  site: string;
  crawlers: CrawlerHits[];
}

export interface LogReport {
  lines: number;
  crawlers: number;
  others: number;
  headers: number;
  noRequest: number;
  repeats: number;
  unreadable: number;
  example: string;
  name: string;
  format: string;
  fingerprint: string;
  error: string;
}

export interface Loss {
  urls: number;
  weight: number;
  line: number;
  label: string;
}

export interface Mark {
  line: number;
  from: number;
  to: number;
}

export interface Member {
  name: string;
  skipped: string;
  failed: boolean;
  columns: string[];
  urlColumn: number;
  weightColumn: number;
  split?: Doubt;
  decimals?: Doubt;
  map?: Doubt;
  notes: string[];
  choice: Choice;
}

export interface Moved {
  urls: number;
  weight: number;
  top: MovedURL[];
}

export interface MovedURL {
  url: string;
  weight: number;
  beforeLine: number;
  afterLine: number;
}

export interface Moves {
  name: string;
  blocked: Moved;
  opened: Moved;
}

export interface NameParams {
  name: string;
}

export interface NewFile {
  text: string;
  origin: string;
}

export interface NewFileParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  search?: Action;
  answers?: Action;
  training?: Action;
  platform: string;
}

export interface Option {
  label: string;
  detail: string;
  insert: string;
}

export interface OtherChange {
  field: string;
  before: string;
  after: string;
  agents: string[];
}

export interface OtherNames {
  total: number;
  crawlers: CrawlerAccess[];
}

export interface OtherSite {
  site: string;
  base64: string;
  status?: number;
}

export interface Outline {
  platform: string;
  cdnLines: LineSpan[];
  address: string;
  urls: string[];
}

export interface Overview {
  summary: string;
  factsDate: string;
  choices: Stance[];
  purposes: PurposeGroup[];
}

export interface Page {
  directives: Directive[];
  resources: Resource[];
  size: number;
  redirected: boolean;
}

export interface PageAudit {
  name: string;
  outcome: Outcome;
  line: number;
  index: boolean;
  follow: boolean;
  directives: Directive[];
  conclusion: string;
  trouble: boolean;
}

export interface PageAudits {
  site: string;
  audits: PageAudit[];
  files: PageFiles;
}

export interface PageFile {
  kind: string;
  url: string;
  late: boolean;
  cells: Cell[];
}

export interface PageFiles {
  total: number;
  blocked: number;
  listed: PageFile[];
}

export interface PageParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agents: string[];
  dialect?: string;
  url: string;
  page: Page;
}

export interface Pin {
  url: string;
  agent: string;
  outcome: Outcome;
}

export interface PinResult {
  pin: Pin;
  holds: boolean;
  outcome: Outcome;
  line: number;
  path: string;
  site: string;
  problem: string;
}

export interface PinsParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  pins: Pin[];
}

export interface Plan {
  title: string;
  text: string;
  followers: string[];
  notes: string[];
}

export interface Platform {
  id: string;
  name: string;
  where: string;
}

export interface PurposeGroup {
  id: string;
  title: string;
  crawlers: CrawlerAccess[];
  counted: number;
  blocked: number;
}

export interface Query {
  search: string;
  show: string;
  column: number;
  rule: string;
  folder: string;
  sort: string;
  reversed: boolean;
}

export interface ReadPageParams {
  url: string;
  headers: string;
}

export interface Reading {
  agent: string;
  name: string;
  dialect: "google" | "bing" | "yandex" | "rfc9309";
  group: string;
  groupLines: number[];
  reason: string;
  readsRules: boolean;
  caveat: string;
  crawlDelay: number;
  delayNote: string;
}

export interface Recipe {
  id: string;
  title: string;
  purpose: string;
  asks: string;
  example: string;
}

export interface Redirect {
  from: string;
  to: string;
}

export interface RedirectAudit {
  crawler: string;
  weightName: string;
  totals: RedirectTotal[];
  uncovered: SiteURLs[];
  overridden: number;
  chains: RedirectChain[];
  matching: number;
}

export interface RedirectChain {
  kind: RedirectKind;
  weight: number;
  steps: RedirectStep[];
  hops: number;
}

export interface RedirectParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agent: string;
  kinds: RedirectKind[];
  limit: number;
}

export interface RedirectStep {
  url: string;
  hop: number;
  outcome: Outcome;
  line: number;
  site: string;
}

export interface RedirectTotal {
  urls: number;
  weight: number;
  kind: RedirectKind;
}

export interface ReportParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  form: "html" | "markdown";
  name: string;
  date: string;
  fileName: string;
  lists: string[];
  logs: string[];
  skippedRedirects: number;
  url: string;
  page?: Page;
}

export interface Resource {
  kind: string;
  url: string;
  late: boolean;
}

export interface Row {
  index: number;
  url: string;
  weight: number;
  hits: number;
  cells: RowCell[];
}

export interface RowCell {
  outcome: Outcome;
  line: number;
  disputed: boolean;
}

export interface RuleTally {
  urls: number;
  weight: number;
  line: number;
  allowed: boolean;
}

export interface Saving {
  urls: number;
  hitsSaved: number;
  clicksLost: number;
  clicksName: string;
  summary: string;
  warnings: string[];
}

export interface Scope {
  id: string;
  title: string;
}

export interface SearchParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  search: string;
}

export interface ServedFile {
  status: number;
  hasBody: boolean;
  isChallenge: boolean;
  notes: string[];
  sitemaps: string[];
}

export interface Serving {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
}

export interface Setting {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agents: string[];
  dialect?: string;
}

export interface SiteCount {
  origin: string;
  urls: number;
  hasFile: boolean;
  isNamed: boolean;
}

export interface SiteURLs {
  origin: string;
  urls: number;
}

export interface Skip {
  reason: string;
  rows: number;
  example: string;
  damaged: boolean;
}

export interface Skipped {
  reason: string;
  count: number;
}

export interface Stance {
  id: "search" | "answers" | "training";
  state: "allowed" | "mixed" | "blocked";
  now: string;
}

export interface StatusHits {
  status: number;
  count: number;
}

export interface Suggestion {
  known: boolean;
  suggestion?: string;
}

export interface Table {
  site: string;
  sites: SiteCount[];
  columns: Column[];
  sitemaps: string[];
  weightName: string;
  hasHits: boolean;
  notes: string[];
  total: number;
  matching: number;
  offset: number;
  rows: Row[];
  column: number;
  rules: RuleTally[];
  losses: Loss[];
  moreLosses: number;
}

export interface TableParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agents: string[];
  dialect?: string;
  query: Query;
  offset: number;
  limit: number;
  wholeUpTo: number;
  groupBy: string;
}

export interface Tally {
  urls: number;
  weight: number;
}

export interface TemplateParams {
  form: "liquid" | "next";
}

export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

export interface TextParams {
  text: string;
}

export interface Token {
  line: number;
  from: number;
  to: number;
  kind: string;
}

export interface Traffic {
  urls: number;
  hits: number;
  clicks: number;
  blockedUrls: number;
  blockedHits: number;
}

export interface URLGroup {
  urls: number;
  hits: number;
  clicks: number;
  blockedUrls: number;
  blockedHits: number;
  name: string;
  example: string;
}

export interface URLGroups {
  by: "parameter" | "folder";
  site: string;
  hasHits: boolean;
  clicksName: string;
  total: Traffic;
  leftOut: number;
  listed: URLGroup[];
  more: number;
}

export interface URLHits {
  count: number;
  first: number;
  last: number;
  url: string;
  line: number;
}

export interface UrlParams {
  url: string;
}

export interface Usage {
  search: "yes" | "no" | "unstated";
  aiInput: "yes" | "no" | "unstated";
  aiTrain: "yes" | "no" | "unstated";
}

export interface WasteParams {
  site: string;
  status?: number;
  otherSites?: OtherSite[];
  pathsOn?: string;
  agent: string;
  by: "parameter" | "folder";
  search: string;
}

export type Action = "block" | "allow";

export type ComparisonOutcome = "same" | "different" | "undecided";

export type ErrorCode = "bad-input" | "too-large" | "unreadable" | "no-urls" | "other-site" | "declined" | "cancelled" | "internal";

export type Kind = "robots" | "urls" | "log" | "page" | "unknown";

export type Outcome = "allowed" | "disallowed" | "invalid-url" | "other-site";

export type RedirectKind = "loop" | "source" | "hop" | "target" | "long" | "unjudged" | "followed";

export type Severity = "error" | "warning" | "info";

export type Standing = "open" | "like-star" | "freer" | "restricted" | "closed" | "blocked" | "undecided";

export interface Methods {
  check: { params: Partial<CheckParams>; reply: CheckResult };
  checkMany: { params: Partial<CheckParams>; reply: Record<string, never> };
  table: { params: Partial<TableParams>; reply: Table };
  pins: { params: Partial<PinsParams>; reply: PinResult[] };
  lint: { params: Partial<LintParams>; reply: Findings };
  lintUrls: { params: Partial<LintParams>; reply: Findings };
  overview: { params: Partial<Serving>; reply: Overview };
  compare: { params: Partial<Setting>; reply: Comparison };
  outline: { params: Partial<Record<string, never>>; reply: Outline };
  ownLines: { params: Partial<Record<string, never>>; reply: Record<string, never> };
  platforms: { params: Partial<Record<string, never>>; reply: Platform[] };
  loadUrls: { params: Partial<Record<string, never>>; reply: Record<string, never> };
  scopes: { params: Partial<UrlParams>; reply: Scope[] };
  site: { params: Partial<Serving>; reply: string };
  suggest: { params: Partial<NameParams>; reply: Suggestion };
  names: { params: Partial<TextParams>; reply: Option[] };
  tokens: { params: Partial<TextParams>; reply: Token[] };
  complete: { params: Partial<TextParams>; reply: Completion };
  describe: { params: Partial<TextParams>; reply: Description[] };
  loadLog: { params: Partial<Record<string, never>>; reply: Record<string, never> };
  log: { params: Partial<Serving>; reply: LogAudit };
  logCsv: { params: Partial<Serving>; reply: Record<string, never> };
  csv: { params: Partial<CsvParams>; reply: number };
  waste: { params: Partial<WasteParams>; reply: URLGroups };
  cutWaste: { params: Partial<CutParams>; reply: CutPlan };
  redirects: { params: Partial<RedirectParams>; reply: RedirectAudit };
  edit: { params: Partial<EditParams>; reply: Plan };
  otherNames: { params: Partial<SearchParams>; reply: OtherNames };
  page: { params: Partial<PageParams>; reply: PageAudits };
  served: { params: Partial<Answer>; reply: ServedFile };
  template: { params: Partial<TemplateParams>; reply: Record<string, never> };
  report: { params: Partial<ReportParams>; reply: Record<string, never> };
  loadFiles: { params: Partial<Record<string, never>>; reply: Record<string, never> };
  newFile: { params: Partial<NewFileParams>; reply: NewFile };
  recipes: { params: Partial<Record<string, never>>; reply: Recipe[] };
  parsePins: { params: Partial<TextParams>; reply: Pin[] };
  formatPins: { params: Partial<PinsParams>; reply: string };
  identify: { params: Partial<FilesParams>; reply: Kind[] };
  readUrls: { params: Partial<FilesParams>; reply: ImportReport };
  listUrls: { params: Partial<FilesParams>; reply: Listing };
  readLog: { params: Partial<FilesParams>; reply: LogReport };
  readPage: { params: Partial<ReadPageParams>; reply: Page };
}
