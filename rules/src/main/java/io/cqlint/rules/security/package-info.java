/** Rules on secrets and injection. */
package io.cqlint.rules.security;
