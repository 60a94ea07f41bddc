/** What a column's name and type suggest that it holds: a time, a bucket, a flag. */
package io.cqlint.analysis.role;
