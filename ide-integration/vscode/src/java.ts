import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";

const MINIMUM_VERSION = 17;

export interface ServerCommand {
  command: string;
  args: string[];
  options: { cwd: string };
}

/**
 * How to start the server that the extension carries. Throws an error for the user if no Java is fit to run it.
 *
 * Everything runs in the extension's folder, never the workspace's: Windows looks for `java` in the working
 * directory first, and so does a relative PATH entry anywhere.
 */
export async function serverCommand(extensionFolder: string, configuredHome: string): Promise<ServerCommand> {
  const rejected: string[] = [];
  for (const command of candidates(configuredHome)) {
    const version = await versionOf(command, extensionFolder);
    if (version !== undefined && version >= MINIMUM_VERSION) {
      const jar = path.join(extensionFolder, "server", "cqlint.jar");
      // The JVM logs to standard output, which belongs to the protocol.
      const args = ["-Xlog:disable", "--enable-native-access=ALL-UNNAMED", "-jar", jar, "lsp"];
      return { command, args, options: { cwd: extensionFolder } };
    }
    rejected.push(version === undefined ? `${command} cannot be run` : `${command} is Java ${String(version)}`);
  }
  throw new Error(
    `cqlint needs Java ${String(MINIMUM_VERSION)} or newer, but ${rejected.join(" and ")}. ` +
      "Install it, or name its folder in the setting cqlint.javaHome.",
  );
}

/** JAVA_HOME often names the old Java that a project builds with, so the PATH is tried after it. */
function candidates(configuredHome: string): string[] {
  const inHome = (home: string) => path.join(home, "bin", "java");
  if (configuredHome) {
    return [inHome(configuredHome)];
  }
  return process.env.JAVA_HOME ? [inHome(process.env.JAVA_HOME), "java"] : ["java"];
}

async function versionOf(command: string, cwd: string): Promise<number | undefined> {
  try {
    const { stderr } = await promisify(execFile)(command, ["-version"], { cwd, timeout: 30_000 });
    return featureVersion(stderr);
  } catch {
    return undefined;
  }
}

/** Reads the output of `java -version`, in which Java 8 calls itself 1.8. */
export function featureVersion(output: string): number | undefined {
  const digits = /version "(?:1\.)?(\d+)/.exec(output)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
