import { describe, expect, test } from "vitest";
import { parseCommand } from "../../../src/ui/deadlands/parse-command.ts";

const guts = (tn, sight = "terrible", creature = "") => ({
  name: "guts",
  horror: { tn, sight, creature, event: creature },
});

describe("parseCommand", () => {
  test.each([
    ["/guts 9", guts(9)],
    ["  /GUTS\u00a0 ９ ", guts(9)],
    ["/guts hard", guts(9)],
    ["/guts Hard (9)", guts(9)],
    ["/guts TN 9", guts(9)],
    ["/guts tn=9", guts(9)],
    ["/guts 7 grotesque", guts(7, "grotesque")],
    ["/guts Grotesque 7", guts(7, "grotesque")],
    ["/guts 9 walking dead", guts(9, "terrible", "walking dead")],
    ["/guts 9, walking dead", guts(9, "terrible", "walking dead")],
    ["/guts 9 walking dead grotesque", guts(9, "grotesque", "walking dead")],
    ["/guts 9 hard case", guts(9, "terrible", "hard case")],
    ["/guts 11 The Terrible Twins", guts(11, "terrible", "The Terrible Twins")],
    ["/guts", { name: "guts", horror: null }],
    ["/check search 7", { name: "check", what: "search", tn: 7 }],
    ["/check search", { name: "check", what: "search" }],
    ["/check Search Onerous (7)", { name: "check", what: "search", tn: 7 }],
    ["/check search vs. TN 7", { name: "check", what: "search", tn: 7 }],
    ["/check shootin' pistol 7", { name: "check", what: "shootin:pistol", tn: 7 }],
    ["/check Shooting (pistol) hard", { name: "check", what: "shootin:pistol", tn: 9 }],
    ["/check tale-tellin’ 5", { name: "check", what: "taleTellin", tn: 5 }],
    ["/check sleight of hand", { name: "check", what: "sleightOfHand" }],
    ["/check Spirit 0", { name: "check", what: "spirit", tn: 0 }],
    ["/check Mule Skinnin' 5", { name: "check", what: "Mule Skinnin'", tn: 5 }],
  ])("reads %s", (text, command) => {
    expect(parseCommand(text)).toEqual(command);
  });

  test.each([
    ["/guts lots", "notWhole", { field: "tn", value: "lots" }],
    ["/guts 7.5", "notWhole", { field: "tn", value: "7.5" }],
    ["/guts grotesque", "blank", { field: "tn" }],
    ["/check search 7.5", "notWhole", { field: "tn", value: "7.5" }],
    ["/check search seven", "notWhole", { field: "tn", value: "seven" }],
    ["/check", "checkWhat", {}],
    ["/check 7", "checkWhat", {}],
  ])("refuses %s", (text, refused, details) => {
    expect(parseCommand(text)).toEqual({ refused, details });
  });

  test.each(["/roll 1d6", "/gutsy 9", "/checkers", "no /guts 9", "guts 9", ""])("leaves %j to Foundry", (text) => {
    expect(parseCommand(text)).toBeUndefined();
  });
});
