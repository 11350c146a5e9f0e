// Runs inside a new network namespace: starts the stand-in API there, runs act, and prints what happened as JSON.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { text } from 'node:stream/consumers';
import { GitHub, TOKEN } from '../support/github-api.js';

execFileSync('ip', ['link', 'set', 'lo', 'up']);
const reachable = Object.keys(networkInterfaces()).join();
if (reachable !== 'lo') throw new Error(`act may only run where there is just loopback, not ${reachable}.`);

const { args, state } = JSON.parse(process.argv[2]);
const github = await GitHub.start(state);
const api = ['--env', `GITHUB_API_URL=${github.apiUrl}`, '--secret', `GITHUB_TOKEN=${TOKEN}`];
const act = spawn('act', [...args, ...api], { stdio: ['ignore', 'pipe', 'pipe'] });
const [out, err, [code]] = await Promise.all([text(act.stdout), text(act.stderr), once(act, 'close')]);
github.stop();
console.log(JSON.stringify({ code, log: out + err, comments: github.comments, requests: github.requests }));
