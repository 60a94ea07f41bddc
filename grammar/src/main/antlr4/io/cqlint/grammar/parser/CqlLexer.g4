/*
 * The tokens of CQL. The build turns this lexer into a table that Scanner follows, so no rule may have an action
 * or a predicate. Scanner passes over the white space between tokens.
 *
 * Keywords are matched as WORD and then looked up by name (K_SELECT is "select" in any case). That keeps the
 * table small.
 */
lexer grammar CqlLexer;

tokens {
    // Reserved
    K_ADD, K_ALLOW, K_ALTER, K_AND, K_APPLY, K_ASC, K_AUTHORIZE, K_BATCH, K_BEGIN, K_BY, K_CREATE, K_DELETE, K_DESC,
    K_DESCRIBE, K_DROP, K_ENTRIES, K_EXECUTE, K_FALSE, K_FROM, K_FULL, K_GRANT, K_IF, K_IN, K_INDEX, K_INFINITY,
    K_INSERT, K_INTO, K_IS, K_KEYSPACE, K_LIMIT, K_MATERIALIZED, K_MODIFY, K_NAN, K_NORECURSIVE, K_NOT, K_NULL, K_OF,
    K_ON, K_OR, K_ORDER, K_PRIMARY, K_RENAME, K_REVOKE, K_SELECT, K_SET, K_TABLE, K_TO, K_TOKEN, K_TRUE, K_TRUNCATE,
    K_UNLOGGED, K_UPDATE, K_USE, K_USING, K_VIEW, K_WHERE, K_WITH,
    // Unreserved: the parser's `name` rule lists each of these
    K_ACCESS, K_AGGREGATE, K_ALL, K_ANN, K_AS, K_BYPASS, K_CACHE, K_CALLED, K_CIDRS, K_CLUSTERING, K_COMPACT,
    K_CONTAINS, K_COUNTER, K_CUSTOM, K_DATACENTERS, K_DEFAULT, K_DISTINCT, K_EXISTS, K_FILTERING, K_FINALFUNC,
    K_FUNCTION, K_FUNCTIONS, K_GROUP, K_HASHED, K_IDENTITY, K_INITCOND, K_INPUT, K_JSON, K_KEY, K_KEYS, K_KEYSPACES,
    K_LANGUAGE, K_LEVEL, K_LIKE, K_LIST, K_LOGIN, K_MASKED, K_MBEAN, K_MBEANS, K_NOSUPERUSER, K_OPTIONS, K_PARTITION,
    K_PASSWORD, K_PER, K_PERMISSION, K_PERMISSIONS, K_REDUCEFUNC, K_REPLACE, K_RETURNS, K_ROLE, K_ROLES,
    K_SELECT_MASKED, K_SERVICE, K_SFUNC, K_STATIC, K_STORAGE, K_STYPE, K_SUPERUSER, K_TABLES, K_TIMEOUT, K_TIMESTAMP,
    K_TRIGGER, K_TTL, K_TYPE, K_UNMASK, K_UNSET, K_USER, K_USERS, K_VALUES
}


LINE_COMMENT  : ('--' | '//') ~[\r\n]* ;
BLOCK_COMMENT : '/*' COMMENT_BODY '*'+ '/' ;

STRING      : '\'' (~'\'' | '\'\'')* '\'' | '$$' ('$'? ~'$')* '$$' ;
QUOTED_NAME : '"' (~'"' | '""')* '"' ;
INTEGER     : SIGNED_DIGITS ;
FLOAT       : SIGNED_DIGITS ('.' DIGIT*)? ([eE] [+-]? DIGIT+)? | '-' ([nN] [aA] [nN] | INFINITY) ;
// `1..3` would otherwise start with the float `1.`; Scanner splits this into a number and RANGE.
NUMBER_AND_RANGE : SIGNED_DIGITS '.'? '..' ;
DURATION    : '-'? ((DIGIT+ DURATION_UNIT)+ | 'P' ISO_DURATION) ;
UUID        : HEX4 HEX4 '-' HEX4 '-' HEX4 '-' HEX4 '-' HEX4 HEX4 HEX4 ;
BLOB        : '0' [xX] HEX* ;
WORD        : [a-zA-Z] WORD_PART* ;

// Text that a template or a program fills in, with whatever is glued to it: `events_${year}`.
HOLE : WORD_PART* (PLACEHOLDER WORD_PART*)+ ;

LPAREN : '(' ;  RPAREN : ')' ;  LBRACKET : '[' ;  RBRACKET : ']' ;  LBRACE : '{' ;  RBRACE : '}' ;
COMMA : ',' ;  SEMICOLON : ';' ;  COLON : ':' ;  DOT : '.' ;  RANGE : '..' ;  QUESTION : '?' ;
EQ : '=' ;  NE : '!=' ;  LT : '<' ;  LE : '<=' ;  GT : '>' ;  GE : '>=' ;
PLUS : '+' ;  MINUS : '-' ;  STAR : '*' ;  SLASH : '/' ;  PERCENT : '%' ;  PLUS_EQ : '+=' ;  MINUS_EQ : '-=' ;

// Not CQL. Matched whole so that the mistake can be named, and so that an apostrophe inside opens no string.
HASH_COMMENT     : '#' ~[\r\n]* ;
CURLY_STRING     : CURLY_SINGLE ~[\u0001'\r\n]* (CURLY_SINGLE | '\'') | CURLY_DOUBLE ~[\u0002\r\n]* CURLY_DOUBLE ;
UNCLOSED_QUOTE   : ['"] | '$$' ;
UNCLOSED_COMMENT : '/*' COMMENT_BODY '*'* ;
UNEXPECTED       : . ;

fragment PLACEHOLDER
    : HOLE_MARK
    | '${' ~[{}$\r\n]* '}'
    | '{{' [ \-]* [a-zA-Z_.$] ~[{}:,()\r\n]* '}}'
    | '$' [a-zA-Z_] WORD_PART* '$'?
    ;
fragment COMMENT_BODY  : (~'*' | '*'+ ~[*/])* ;
fragment SIGNED_DIGITS : '-'? DIGIT+ ;
fragment INFINITY      : [iI] [nN] [fF] [iI] [nN] [iI] [tT] [yY] ;
fragment DURATION_UNIT : [yYwWdDhHmMsS] | [mM] [oOsS] | ([uUnN] | MICRO_SIGN) [sS] ;
fragment ISO_DURATION
    : DIGIT+ 'W'
    | ISO_DATE ISO_TIME?
    | ISO_TIME
    | DIGIT DIGIT DIGIT DIGIT '-' DIGIT DIGIT '-' DIGIT DIGIT 'T' DIGIT DIGIT ':' DIGIT DIGIT ':' DIGIT DIGIT
    ;
fragment ISO_DATE  : DIGIT+ ('Y' (DIGIT+ 'M')? (DIGIT+ 'D')? | 'M' (DIGIT+ 'D')? | 'D') ;
fragment ISO_TIME  : 'T' DIGIT+ ('H' (DIGIT+ 'M')? (DIGIT+ 'S')? | 'M' (DIGIT+ 'S')? | 'S') ;
fragment WORD_PART : [a-zA-Z0-9_] ;
fragment DIGIT     : [0-9] ;
fragment HEX       : [0-9a-fA-F] ;
fragment HEX4      : HEX HEX HEX HEX ;

// The table has a column for each ASCII character, so LexerTable presents the others as these stand-ins.
fragment CURLY_SINGLE : '\u0001' ;
fragment CURLY_DOUBLE : '\u0002' ;
fragment HOLE_MARK    : '\u0003' ;
fragment MICRO_SIGN   : '\u0004' ;
