// The workload on npm's boardgame.io, at one move for each command, replayed from a JSON log.
// Usage: node peer_boardgame.cjs SCRIPT.json LOG.json; prints the seconds and the final state.
const fs = require("fs");
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

const [scriptPath, logPath] = process.argv.slice(2);
const units = Array.from({ length: 24 }, (_, n) => `u${String(n).padStart(2, "0")}`);
const zeros = () => Object.fromEntries(units.map((unit) => [unit, 0]));
const game = {
  setup: () => ({ turn: 0, places: zeros(), damage: zeros() }),
  disableUndo: true,
  moves: {
    act: ({ G }, unit, target, first, second) => {
      G.turn += 1;
      G.places[unit] += first[0] + first[1];
      G.damage[target] += second[0] + second[1];
    },
  },
};

const script = JSON.parse(fs.readFileSync(scriptPath));
const action = (args) => ({ type: "MAKE_MOVE", payload: { type: "act", args, playerID: "0" } });
fs.writeFileSync(logPath, JSON.stringify(script.map(action)));

const started = performance.now();
const reducer = CreateGameReducer({ game });
let state = InitializeGame({ game, numPlayers: 1 });
for (const move of JSON.parse(fs.readFileSync(logPath))) state = reducer(state, move);
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ seconds, state: state.G }));
