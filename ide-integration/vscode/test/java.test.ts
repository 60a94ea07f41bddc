import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { featureVersion, serverCommand } from "../src/java";

const folder = mkdtempSync(path.join(tmpdir(), "cqlint-java-"));
after(() => {
  rmSync(folder, { recursive: true });
});

/** An installation whose `java` only tells its version. */
function javaHome(version: string): string {
  const home = path.join(folder, version);
  mkdirSync(path.join(home, "bin"), { recursive: true });
  writeFileSync(path.join(home, "bin", "java"), `#!/bin/sh\necho 'openjdk version "${version}"' >&2\n`, { mode: 0o755 });
  return home;
}

test("reads each style of version", () => {
  assert.equal(featureVersion('java version "1.8.0_392"'), 8);
  assert.equal(featureVersion('Picked up JAVA_TOOL_OPTIONS: -Xmx1g\nopenjdk version "17.0.15" 2025-04-15'), 17);
  assert.equal(featureVersion('openjdk version "26-ea"'), 26);
  assert.equal(featureVersion("No Java runtime present"), undefined);
});

test("passes over an old JAVA_HOME for the PATH", async () => {
  process.env.JAVA_HOME = javaHome("1.8.0");
  process.env.PATH = path.join(javaHome("21.0.1"), "bin");
  assert.equal((await serverCommand(folder, "")).command, "java");
});

test("does not pass over the configured Java", async () => {
  process.env.JAVA_HOME = javaHome("21.0.1");
  await assert.rejects(serverCommand(folder, javaHome("11.0.2")), /needs Java 17 or newer, but .*java is Java 11\./);
});

test("says so when there is no Java", async () => {
  delete process.env.JAVA_HOME;
  process.env.PATH = folder;
  await assert.rejects(serverCommand(folder, ""), /java cannot be run\. Install it, or .* cqlint\.javaHome/);
});
