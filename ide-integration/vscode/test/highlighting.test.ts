// Runs the TextMate grammar in the tokenizer that VS Code uses.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { loadWASM, OnigScanner, OnigString } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const GRAMMAR = "syntaxes/cql.tmLanguage.json";

const registry = new Registry({
  onigLib: readFile(require.resolve("vscode-oniguruma/release/onig.wasm"))
    .then((wasm) => loadWASM(wasm))
    .then(() => ({
      createOnigScanner: (patterns) => new OnigScanner(patterns),
      createOnigString: (text) => new OnigString(text),
    })),
  loadGrammar: async () => parseRawGrammar(await readFile(GRAMMAR, "utf8"), GRAMMAR),
});

/** A line, a piece of it, and the innermost scope at the start of that piece. */
const CASES: [string, string, string][] = [
  ["select a FROM t", "select", "keyword.other.cql"],
  ["CREATE TABLE t (id uuid PRIMARY KEY)", "uuid", "storage.type.cql"],
  ["CREATE TABLE t (id uuid PRIMARY KEY)", "KEY", "keyword.other.cql"],
  ["SELECT key, type, user FROM t", "key", "source.cql"],
  ["UPDATE t USING TTL 5 SET a = uuid()", "TTL", "keyword.other.cql"],
  ["UPDATE t USING TTL 5 SET a = uuid()", "SET", "keyword.other.cql"],
  ["UPDATE t USING TTL 5 SET a = uuid()", "uuid", "support.function.cql"],
  ["ALTER TABLE t ADD tags set<text>", "set", "storage.type.cql"],
  ["a = 'it''s -- from' AND b = 1", "from", "string.quoted.single.cql"],
  ["a = 'it''s -- from' AND b = 1", "AND", "keyword.other.cql"],
  ["a = '' AND b = 1", "AND", "keyword.other.cql"],
  ["AS $$ return 'x; $$ AND", "AND", "keyword.other.cql"],
  ['SELECT "From" FROM t', "From", "variable.other.quoted.cql"],
  ["/* it's */ SELECT", "SELECT", "keyword.other.cql"],
  ["// cqlint: ignore x", "cqlint", "keyword.control.directive.cql"],
  ["id = 123e4567-e89b-12d3-a456-426614174000", "e89b", "constant.other.uuid.cql"],
  ["d = 1h30m", "30m", "constant.numeric.duration.cql"],
  ["FROM ${keyspace}.t WHERE a = :name", "keyspace", "variable.other.placeholder.cql"],
  ["FROM ${keyspace}.t WHERE a = :name", "name", "variable.parameter.cql"],
  ["{'durable':true}", "true", "constant.language.cql"],
];

for (const [line, piece, scope] of CASES) {
  test(`${piece} in ${line}`, async () => {
    const grammar = await registry.loadGrammar("source.cql");
    const token = grammar?.tokenizeLine(line, INITIAL).tokens.find((token) => token.endIndex > line.indexOf(piece));
    assert.equal(token?.scopes.at(-1), scope);
  });
}
