// Plays a game over JSON-RPC, and audits it. Try: node play.mjs anti-nick
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const server = spawn("turnlog", ["rpc"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
let id = 0;

async function call(method, params) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw Object.assign(new Error(error.message), error.data);
  return result;
}

let status = await call("start", { scenario: process.argv[2], seed: 1 });
const { game } = status;
while (!status.result) {
  // A real frontend would show `offers` or `status.question` here, and let a player choose.
  const { line, by } = await call("bot", { game });
  status = await call("submit", { game, line, by, head: status.head });
  for (const { seq, text } of status.events) if (text) console.log(seq, text);
}
console.log("Audit:", (await call("audit", { game })).verdict);
server.stdin.end();
