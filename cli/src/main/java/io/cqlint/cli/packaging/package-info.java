/** Steps of the build that makes the jar and the archives. */
package io.cqlint.cli.packaging;
