import { expect, test } from "vitest";
import { readRequest } from "../../tools/bench/request.ts";

const GROUPS = { trips: ["roll", "shot"], times: ["startUp"] };

test.each([
  [[], { names: ["roll", "shot", "startUp"], trace: false, sessions: 100 }],
  [["--campaign=0"], { names: ["roll", "shot", "startUp"], trace: false, sessions: 0 }],
  [["shot", "--trace"], { names: ["shot"], trace: true, sessions: 0 }],
  [["shot", "trips", "--campaign"], { names: ["roll", "shot"], trace: false, sessions: 100 }],
  [["roll", "--campaign=5"], { names: ["roll"], trace: false, sessions: 5 }],
])("the benchmark reads %j", (words, request) => {
  expect(readRequest(words, GROUPS)).toEqual(request);
});

test.each(["shoot", "constructor", "--campaign=many"])("the benchmark refuses %s, and lists its measures", (word) => {
  expect(readRequest([word], GROUPS)).toMatch(new RegExp(`"${word}".*trips, times, roll, shot, startUp`));
});
