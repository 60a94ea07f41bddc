/** What a rule is, what it is given and what it reports, and the runner that calls it. */
package io.cqlint.rules;
