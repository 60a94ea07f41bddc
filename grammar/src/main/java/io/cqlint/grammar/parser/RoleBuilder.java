package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_ACCESS;
import static io.cqlint.grammar.parser.CqlLexer.K_ADD;
import static io.cqlint.grammar.parser.CqlLexer.K_ALTER;
import static io.cqlint.grammar.parser.CqlLexer.K_AUTHORIZE;
import static io.cqlint.grammar.parser.CqlLexer.K_CREATE;
import static io.cqlint.grammar.parser.CqlLexer.K_DESCRIBE;
import static io.cqlint.grammar.parser.CqlLexer.K_DROP;
import static io.cqlint.grammar.parser.CqlLexer.K_EXECUTE;
import static io.cqlint.grammar.parser.CqlLexer.K_FUNCTION;
import static io.cqlint.grammar.parser.CqlLexer.K_FUNCTIONS;
import static io.cqlint.grammar.parser.CqlLexer.K_IDENTITY;
import static io.cqlint.grammar.parser.CqlLexer.K_LIST;
import static io.cqlint.grammar.parser.CqlLexer.K_MBEAN;
import static io.cqlint.grammar.parser.CqlLexer.K_MBEANS;
import static io.cqlint.grammar.parser.CqlLexer.K_MODIFY;
import static io.cqlint.grammar.parser.CqlLexer.K_PASSWORD;
import static io.cqlint.grammar.parser.CqlLexer.K_ROLE;
import static io.cqlint.grammar.parser.CqlLexer.K_ROLES;
import static io.cqlint.grammar.parser.CqlLexer.K_SELECT;
import static io.cqlint.grammar.parser.CqlLexer.K_SELECT_MASKED;
import static io.cqlint.grammar.parser.CqlLexer.K_SUPERUSER;
import static io.cqlint.grammar.parser.CqlLexer.K_TABLE;
import static io.cqlint.grammar.parser.CqlLexer.K_TABLES;
import static io.cqlint.grammar.parser.CqlLexer.K_UNMASK;
import static io.cqlint.grammar.parser.CqlLexer.K_USER;

import io.cqlint.grammar.parser.CqlParser.AccessControlContext;
import io.cqlint.grammar.parser.CqlParser.PermissionContext;
import io.cqlint.grammar.parser.CqlParser.ResourceContext;
import io.cqlint.grammar.parser.CqlParser.RoleDefinitionContext;
import io.cqlint.grammar.parser.CqlParser.RoleNameContext;
import io.cqlint.grammar.parser.CqlParser.RoleSettingContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement.AccessControl;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Builds role and permission statements, and refuses what is wrong with them whatever roles exist. */
final class RoleBuilder {
    private static final Set<Integer> ON_TABLE =
            Set.of(K_ALTER, K_DROP, K_AUTHORIZE, K_SELECT, K_MODIFY, K_UNMASK, K_SELECT_MASKED);
    private static final Set<Integer> ON_ROLE = Set.of(K_ALTER, K_DROP, K_AUTHORIZE, K_DESCRIBE);
    private static final Set<Integer> ON_FUNCTION = Set.of(K_ALTER, K_DROP, K_AUTHORIZE, K_EXECUTE);
    private static final Set<Integer> ON_MBEAN = Set.of(K_AUTHORIZE, K_DESCRIBE, K_EXECUTE, K_MODIFY, K_SELECT);

    private final Nodes nodes;

    RoleBuilder(Nodes nodes) {
        this.nodes = nodes;
    }

    /** @param kind the word ROLE or USER */
    AccessControl role(Token kind, RoleDefinitionContext node) {
        boolean user = kind.getType() == K_USER;
        if (user) {
            requireUserName(node.start);
        }
        if (!user && node.rank != null) {
            throw new SyntaxException(
                    Nodes.span(node.rank),
                    "only a USER ends this way",
                    "write `SUPERUSER = " + (node.rank.getType() == K_SUPERUSER) + "` in the WITH clause");
        }
        AccessControl role = new AccessControl(null, false);
        boolean superuser = node.rank != null && node.rank.getType() == K_SUPERUSER;
        Set<Integer> seen = new HashSet<>();
        for (RoleSettingContext setting : node.settings) {
            checkForm(setting, user);
            superuser |= setting.start.getType() == K_SUPERUSER && setting.stop.getType() == CqlLexer.K_TRUE;
            if (setting.start.getType() != K_ACCESS
                    && !seen.add(setting.password != null ? K_PASSWORD : setting.start.getType())) {
                throw new SyntaxException(Nodes.span(setting.start), "this is set twice", "remove one");
            }
            if (setting.hashed != null) {
                nodes.note(Construct.HASHED_PASSWORD, Nodes.span(setting.hashed));
            }
            if (setting.start.getType() == K_ACCESS) {
                nodes.note(
                        setting.cidrs != null ? Construct.CIDR_ACCESS : Construct.DATACENTER_ACCESS,
                        Nodes.span(setting));
            }
            if (setting.password != null && nodes.constant(setting.password) instanceof Literal password) {
                role = new AccessControl(password.span(), setting.hashed != null);
            }
        }
        return new AccessControl(role.password(), role.hashed(), superuser ? Nodes.span(node.start) : null);
    }

    private void checkForm(RoleSettingContext setting, boolean user) {
        Span word = Nodes.span(setting.start);
        if (user && setting.password == null) {
            throw new SyntaxException(word, "a USER takes only a password", "use ROLE, with `LOGIN = true`");
        }
        if (setting.password != null && user == (setting.equals != null)) {
            throw new SyntaxException(
                    word,
                    user ? "a USER's password has no `=` before it" : "a ROLE's password needs `=` before it",
                    user ? "remove the `=`" : "add the `=`");
        }
        if (setting.value != null
                && setting.value.start.getType() != CqlLexer.LBRACE
                && setting.value.start.getType() != CqlLexer.HOLE) {
            throw new SyntaxException(
                    Nodes.span(setting.value),
                    "this must be in braces",
                    "write it like `" + (setting.start.getType() == K_ACCESS ? "{'one', 'other'}" : "{'key': 'value'}")
                            + "`");
        }
    }

    /** @param kind the word ROLE, USER or IDENTITY */
    AccessControl drop(Token kind, RoleNameContext name) {
        if (kind.getType() == K_IDENTITY) {
            nodes.note(Construct.IDENTITY, Nodes.span(kind));
        }
        if (kind.getType() != K_ROLE) {
            requireUserName(name.start);
        }
        return new AccessControl(null, false);
    }

    private static void requireUserName(Token name) {
        if (name.getType() == CqlLexer.QUOTED_NAME) {
            throw new SyntaxException(
                    Nodes.span(name), "this name cannot be in double quotes", "put it in single quotes");
        }
    }

    AccessControl accessControl(AccessControlContext node) {
        if (node.start.getType() == K_ADD) {
            nodes.note(Construct.IDENTITY, Nodes.span(node));
        }
        List<PermissionContext> listed = node.granted == null ? List.of() : node.granted.items;
        if (listed.size() > 1) {
            nodes.note(Construct.PERMISSION_LIST, Nodes.span(node.granted));
        }
        for (PermissionContext permission : listed) {
            if (permission.start.getType() == K_UNMASK || permission.start.getType() == K_SELECT_MASKED) {
                nodes.note(Construct.MASK_PERMISSION, Nodes.span(permission));
            }
        }
        ResourceContext resource = node.on;
        if (resource != null && resource.kind != null && resource.kind.getType() == K_TABLES) {
            nodes.note(Construct.ALL_TABLES, Nodes.span(resource));
        }
        if (resource != null
                && node.start.getType() != K_LIST
                && !listed.isEmpty()
                && resource.start.getType() != CqlLexer.HOLE
                && listed.stream().noneMatch(permission -> applies(permission.start.getType(), resource))) {
            throw new SyntaxException(SyntaxError.unfamiliar(
                    Nodes.span(listed.get(0)),
                    "this permission does not apply to this kind of resource",
                    "use ALL PERMISSIONS for those that do"));
        }
        return new AccessControl(null, false);
    }

    private static boolean applies(int permission, ResourceContext resource) {
        int kind = resource.kind == null ? K_TABLE : resource.kind.getType();
        if (kind == K_MBEAN || kind == K_MBEANS) {
            return ON_MBEAN.contains(permission);
        }
        if (permission == K_CREATE) {
            return kind != K_TABLE && kind != K_ROLE && kind != K_FUNCTION;
        }
        return (kind == K_ROLE || kind == K_ROLES
                        ? ON_ROLE
                        : kind == K_FUNCTION || kind == K_FUNCTIONS ? ON_FUNCTION : ON_TABLE)
                .contains(permission);
    }
}
