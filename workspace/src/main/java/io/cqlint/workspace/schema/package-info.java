/** Works out which files make which schemas, replays them, and finds the schema of each query. {@code docs/architecture.md} defines its terms. */
package io.cqlint.workspace.schema;
