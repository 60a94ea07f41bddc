/** What an object mapper says about tables and statements, and how its entities compare with the DDL. */
package io.cqlint.analysis.mapping;
