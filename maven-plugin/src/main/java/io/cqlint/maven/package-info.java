/** The Maven plugin: runs the linter in a build, and turns its report into a log and a result. */
package io.cqlint.maven;
