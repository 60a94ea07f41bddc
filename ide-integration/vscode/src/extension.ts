import { commands, type ExtensionContext, type LogOutputChannel, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { serverCommand } from "./java";

const JAVA_HOME_SETTING = "cqlint.javaHome";

/** The languages in which the server finds queries. */
const HOST_LANGUAGES = [
  ...["java", "kotlin", "scala", "python", "go", "csharp", "rust"],
  ...["javascript", "javascriptreact", "typescript", "typescriptreact"],
];

let client: LanguageClient | undefined;

/** Starts and stops run one after another, so that two quick restarts leave one server. */
let lastChange = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("cqlint", { log: true });
  const restart = () => (lastChange = lastChange.then(stop).then(() => start(context, log)));
  context.subscriptions.push(
    log,
    commands.registerCommand("cqlint.restart", restart),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(JAVA_HOME_SETTING)) {
        void restart();
      }
    }),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return lastChange.then(stop);
}

async function start(context: ExtensionContext, log: LogOutputChannel): Promise<void> {
  try {
    // The setting's scope is "machine", so VS Code ignores it in a workspace's settings.
    const server = await serverCommand(context.extensionPath, workspace.getConfiguration().get(JAVA_HOME_SETTING, ""));
    client = new LanguageClient("cqlint", "cqlint", server, {
      outputChannel: log,
      documentSelector: [
        { scheme: "untitled", language: "cql" },
        { scheme: "file", language: "cql" },
        ...HOST_LANGUAGES.map((language) => ({ scheme: "file", language })),
      ],
    });
    await client.start();
  } catch (error) {
    void report(error instanceof Error ? error.message : String(error));
  }
}

async function stop(): Promise<void> {
  const running = client;
  client = undefined;
  // Stopping fails only if the server is gone already or had to be killed.
  await running?.dispose().catch(() => undefined);
}

async function report(message: string): Promise<void> {
  if (await window.showErrorMessage(message, "Open Settings")) {
    await commands.executeCommand("workbench.action.openSettings", JAVA_HOME_SETTING);
  }
}
