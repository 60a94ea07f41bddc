// Needs `npm run package` first. Unpacks the .vsix, and starts its server as the extension does.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import * as lsp from "vscode-languageserver-protocol/node";
import { serverCommand } from "../src/java";

interface Manifest {
  version: string;
  main: string;
  contributes: {
    grammars: { path: string }[];
    languages: { configuration: string }[];
    configuration: { properties: Record<string, { scope?: string }> };
  };
}

const folder = mkdtempSync(path.join(tmpdir(), "cqlint vsix "));
after(() => {
  rmSync(folder, { recursive: true });
});
execFileSync("jar", ["xf", path.resolve("cqlint.vsix")], { cwd: folder });
const extension = path.join(folder, "extension");
const manifest = JSON.parse(readFileSync(path.join(extension, "package.json"), "utf8")) as Manifest;

test("holds each file that its manifest names", () => {
  const { grammars, languages } = manifest.contributes;
  for (const file of [manifest.main, ...grammars.map((g) => g.path), ...languages.map((l) => l.configuration)]) {
    assert.ok(existsSync(path.join(extension, file)), file);
  }
});

test("lets no workspace choose the executable", () => {
  assert.equal(manifest.contributes.configuration.properties["cqlint.javaHome"]?.scope, "machine");
});

test("starts a server of its own version, which answers and exits", { timeout: 120_000 }, async (context) => {
  const { command, args, options } = await serverCommand(extension, "");
  const server = spawn(command, args, { ...options, stdio: ["pipe", "pipe", "inherit"] });
  context.after(() => server.kill());
  const exited = once(server, "exit");
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  connection.listen();

  const { serverInfo } = await connection.sendRequest(lsp.InitializeRequest.type, {
    processId: process.pid,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the protocol still requires it
    rootUri: null,
    capabilities: {},
  });
  assert.deepEqual(serverInfo, { name: "cqlint", version: manifest.version });
  await connection.sendNotification(lsp.InitializedNotification.type, {});

  const uri = "untitled:Untitled-1";
  const text = "CREATE TABLE users (id uuid PRIMARY KEY);\nSELECT id FROM users;";
  await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
    textDocument: { uri, languageId: "cql", version: 1, text },
  });
  const hover = await connection.sendRequest(lsp.HoverRequest.type, {
    textDocument: { uri },
    position: { line: 1, character: 8 },
  });
  assert.match(JSON.stringify(hover?.contents), /id uuid/);

  await connection.sendRequest(lsp.ShutdownRequest.type);
  await connection.sendNotification(lsp.ExitNotification.type);
  assert.deepEqual(await exited, [0, null]);
});
