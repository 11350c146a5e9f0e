// A stand-in for GitHub on loopback. Plain JavaScript, so that it also starts outside jest, in act's network namespace.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const TOKEN = 'ghs_standin0123456789abcdefghijklmnopqrs';
export const REPOSITORY = 'example/project';
export const ACTIONS_BOT = { login: 'github-actions[bot]', type: 'Bot' };

const NOT_FOUND = [404, { message: 'Not Found' }];
const NO_ACCESS = [403, { message: 'Resource not accessible by integration' }];
const TIME = '2030-01-01T00:00:00Z';

export const RATE_LIMIT = () => [
  403,
  { message: 'API rate limit exceeded for installation.' },
  { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3000) },
];
export const SECONDARY_LIMIT = [429, { message: 'You have exceeded a secondary rate limit.' }, { 'retry-after': '1' }];

export class GitHub {
  /** Every API request, such as "PATCH /issues/comments/3". */
  requests = [];
  fetches = 0;
  comments = [];
  reviews = [];
  pulls = [];
  runs = [];
  /** By login. Others have none. */
  permissions = {};
  viewer = ACTIONS_BOT;
  readOnly = false;
  /** A folder with the repository, served over HTTP to those who bring the token. */
  origin = undefined;
  /** Sees each request first, and may delay it or answer `[status, body, headers]`. */
  intercept = () => undefined;
  #lastId = 0;

  static async start(state = {}) {
    const github = Object.assign(new GitHub(), state);
    github.server = createServer((request, response) => github.#serve(request, response));
    await new Promise((resolve) => github.server.listen(0, '127.0.0.1', resolve));
    github.url = `http://127.0.0.1:${github.server.address().port}`;
    // As on Enterprise Server.
    github.apiUrl = `${github.url}/api/v3`;
    return github;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  comment(user, body, more = {}) {
    this.comments.push({ id: ++this.#lastId, user, body, created_at: TIME, updated_at: TIME, ...more });
    return this.comments.at(-1);
  }

  get writes() {
    return this.requests.filter((request) => !/^GET|graphql/.test(request));
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    if (!url.pathname.startsWith('/api/')) return this.#serveGit(request, response, url);
    const text = (await buffer(request)).toString();
    const route = `${request.method} ${url.pathname.replace(`/api/v3/repos/${REPOSITORY}`, '')}`;
    this.requests.push(route);
    const [status, body, headers] =
      request.headers.authorization === `token ${TOKEN}`
        ? ((await this.intercept(route)) ?? this.#answer(route, text && JSON.parse(text), url))
        : [401, { message: 'Bad credentials' }];
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  }

  #answer(route, sent, url) {
    if (route === 'POST /api/graphql') return [200, { data: { viewer: { login: this.viewer.login } } }];
    if (this.readOnly && !route.startsWith('GET')) return NO_ACCESS;
    if (sent?.body?.length > 65_536) return [422, { message: 'Body is too long (maximum is 65536 characters)' }];
    const found = (item, answer = () => [200, item]) => (item ? answer(item) : NOT_FOUND);
    const commentOf = (id) => this.comments.find((comment) => comment.id === Number(id));
    const routes = {
      'GET /issues/\\d+/comments': () => paged(this.comments, url),
      'POST /issues/\\d+/comments': () => [201, this.comment(this.viewer, sent.body)],
      'PATCH /issues/comments/(\\d+)': (id) => found(commentOf(id), (old) => [200, Object.assign(old, sent)]),
      'DELETE /issues/comments/(\\d+)': (id) =>
        found(commentOf(id), (old) => {
          this.comments = this.comments.filter((comment) => comment !== old);
          return [204];
        }),
      'GET /pulls/(\\d+)': (number) => found(this.pulls.find((pull) => pull.number === Number(number))),
      'GET /pulls/\\d+/reviews': () => paged(this.reviews, url),
      'GET /commits/\\w+/pulls': () => paged(this.pulls, url),
      'GET /collaborators/(.+)/permission': (login) =>
        found(this.permissions[login], (permission) => [200, { permission }]),
      'GET /actions/workflows/gatehouse.yml/runs': () => {
        const runs = this.runs.filter((run) => run.head_sha === url.searchParams.get('head_sha'));
        return [200, { total_count: runs.length, workflow_runs: runs.toReversed() }];
      },
      'POST /actions/runs/(\\d+)/rerun(?:-failed-jobs)?': (id) =>
        this.runs.find((run) => run.id === Number(id)).status === 'completed'
          ? [201, {}]
          : [403, { message: 'This workflow is already running' }],
    };
    for (const [pattern, answer] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(route);
      if (match) return answer(match[1]);
    }
    return NOT_FOUND;
  }

  /** A private repository. As on GitHub, two Authorization headers are refused. */
  async #serveGit(request, response, url) {
    const expected = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
    const given = request.headersDistinct.authorization ?? [];
    if (given.length > 1) return response.writeHead(400).end();
    if (given[0] !== expected) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    if (!url.pathname.startsWith(`/${REPOSITORY}/`)) return response.writeHead(404).end();
    if (request.method === 'GET') this.fetches++;
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: this.origin,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: url.pathname.replace(`/${REPOSITORY}`, '/.git'),
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    };
    const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
    request.pipe(backend.stdin);
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const type = /Content-Type: (.*)/.exec(output.toString('latin1', 0, end))[1];
    response.writeHead(200, { 'content-type': type }).end(output.subarray(end + 4));
  }
}

/** 30 by default and 100 at most, with a `link` to the next page. */
function paged(items, url) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return [200, items.slice((page - 1) * size, page * size), headers];
}
