/** The list of all rules, and their manual pages. */
package io.cqlint.rules.catalog;
