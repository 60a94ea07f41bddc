/** The rules that report the server's refusals of queries. */
package io.cqlint.rules.query;
