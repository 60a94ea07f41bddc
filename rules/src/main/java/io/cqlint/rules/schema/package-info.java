/** The rules that report the server's refusals of DDL. */
package io.cqlint.rules.schema;
