// A second extension, which vscode.test.ts installs beside cqlint's. It acts as a user and writes down what it sees.
import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";

export async function activate(): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  if (folder) {
    const seen = await observe(folder).catch((error: unknown) => ({ error: String(error) }));
    writeFileSync(vscode.Uri.joinPath(folder, "..", "seen.json").fsPath, JSON.stringify(seen));
  }
}

async function observe(folder: vscode.Uri) {
  const { document } = await vscode.window.showTextDocument(vscode.Uri.joinPath(folder, "queries.cql"));
  const { uri } = document;
  const diagnostics = () => vscode.languages.getDiagnostics(uri);
  const found = await until(() => diagnostics()[0]);

  const { executeCommand } = vscode.commands;
  const actions = await executeCommand<vscode.CodeAction[]>("vscode.executeCodeActionProvider", uri, found.range);
  await vscode.workspace.applyEdit(actions.find((action) => action.isPreferred)?.edit ?? new vscode.WorkspaceEdit());
  await until(() => diagnostics().length === 0);

  const column = document.positionAt(document.getText().indexOf("email"));
  const [definition] = await executeCommand<vscode.Location[]>("vscode.executeDefinitionProvider", uri, column);

  writeFileSync(vscode.Uri.joinPath(folder, "schema.cql").fsPath, "CREATE TABLE users (id int PRIMARY KEY);");
  const afterDiskChange = await until(() => diagnostics()[0]);

  return {
    trusted: vscode.workspace.isTrusted,
    language: document.languageId,
    diagnostic: found.code,
    fixed: document.getText(),
    definition: definition && `${vscode.workspace.asRelativePath(definition.uri)}:${String(definition.range.start.character)}`,
    afterDiskChange: afterDiskChange.code,
  };
}

async function until<T>(probe: () => T | undefined | false): Promise<T> {
  for (let tries = 0; tries < 900; tries++) {
    const value = probe();
    if (value) {
      return value;
    }
    await setTimeout(100);
  }
  throw new Error(`never happened: ${probe.toString()}`);
}
