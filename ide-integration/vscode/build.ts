// Lays out what the .vsix holds: the bundled client, and the jar that `mvn package` built.
import { buildSync } from "esbuild";
import { cpSync, existsSync } from "node:fs";

const jar = "../../cli/target/cqlint.jar";
if (!existsSync(jar)) {
  console.error(`${jar} is missing: run \`mvn package\` in the project's root first.`);
  process.exit(1);
}
cpSync(jar, "server/cqlint.jar");

buildSync({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
