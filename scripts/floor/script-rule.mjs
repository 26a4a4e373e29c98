// An ESLint rule that refuses whatever the oldest supported browsers lack. It goes by types, since a name alone does
// not tell an array's `map` from an iterator's.
import ts from 'typescript';
import { FEATURES, shortfall } from './support.mjs';

const { api, css, html, javascript } = FEATURES;

/** TypeScript's name for a type, as MDN has it. */
const mdnName = (name) =>
  name
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^globalThis$/, 'Window');

const entriesOf = (name) => [
  api[name],
  javascript.builtins[name],
  javascript.builtins.Intl[name],
  /^(Big)?(Int|Uint|Float)\d+/.test(name) && javascript.builtins.TypedArray,
];

const memberOf = (owners, member) =>
  owners
    .flatMap((owner) => entriesOf(mdnName(owner)))
    .map((entry) => entry && (entry[member] ?? entry[`${member}_static`]))
    .find(Boolean);

const globalNamed = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];

/** A browser that lacks one of these ignores it, and nothing is lost but polish. */
const HINTS = new Set([
  ...['autoCapitalize', 'autoCorrect', 'fetchPriority', 'focusVisible', 'preventScroll'],
  ...['imageSmoothingQuality', 'letterSpacing'],
]);

export default {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();

    function check(node, name, feature, prefixed) {
      const message = shortfall(name, feature, { prefixed });
      if (message && !HINTS.has(name)) context.report({ node, message });
    }

    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((declaration) =>
        services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      );

    /** The names of a type and of all that it extends, nearest first. */
    function lineage(type) {
      if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
      const declared = type.target ?? type;
      const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
      // The static side of a class such as `URL` is the nameless type of a variable.
      const holder = type.symbol?.declarations?.[0]?.parent;
      const name = holder && ts.isVariableDeclaration(holder) ? holder.name.getText() : type.symbol?.name;
      return [...(name ? [name] : []), ...bases.flatMap(lineage)];
    }

    const typeOf = (node) => checker.getApparentType(services.getTypeAtLocation(node).getNonNullableType());

    function featureOf(object, member) {
      const type = typeOf(object);
      const isOwn = (part) => isBuiltIn(checker.getApparentType(part).getProperty(member));
      if (!(type.isUnion() ? type.types : [type]).some(isOwn)) return undefined;
      const owners = lineage(type);
      return memberOf(owners, member) ?? (owners.includes('globalThis') ? globalNamed(member) : undefined);
    }

    const keyOf = (key, computed) => (key.type === 'Literal' ? String(key.value) : !computed && key.name);

    return {
      MemberExpression({ object, property, computed }) {
        const member = keyOf(property, computed);
        if (member) check(property, member, featureOf(object, member));
      },

      'ObjectPattern > Property'({ parent, key, computed }) {
        const member = keyOf(key, computed);
        if (member) check(key, member, featureOf(parent, member));
      },

      'CallExpression, NewExpression'({ callee, arguments: given }) {
        const { object, property: { name } = callee } = callee;
        if (name === 'addEventListener' && given[0]?.type === 'Literal') {
          const event = given[0].value;
          const owners = object ? lineage(typeOf(object)) : ['Window'];
          check(given[0], `The ${event} event`, memberOf(owners, `${event}_event`));
        }
        const options = given.flatMap(({ properties = [] }) => properties).filter(({ key }) => key?.name);
        if (options.length === 0 || !name) return;
        const called = object ? featureOf(object, name) : (api[name]?.[name] ?? globalNamed(name));
        for (const { key } of options) check(key, key.name, called?.[`options_${key.name}_parameter`]);
      },

      'Program:exit'(program) {
        const scope = context.sourceCode.getScope(program);
        const references = [...scope.through, ...scope.variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of references)
          if (isValueReference && isBuiltIn(services.getSymbolAtLocation(identifier)))
            check(identifier, identifier.name, globalNamed(identifier.name));
      },

      'JSXOpeningElement[name.name=/^[a-z]/]'({ name: tag, attributes }) {
        const element = html.elements[tag.name];
        check(tag, `<${tag.name}>`, element);
        for (const { name, value } of attributes) {
          if (name?.type !== 'JSXIdentifier') continue;
          const lower = name.name.toLowerCase();
          const event = lower.startsWith('on') && memberOf(['Element', 'HTMLElement'], `${lower.slice(2)}_event`);
          check(name, name.name, event || element?.[lower] || html.global_attributes[lower]);
          for (const { key } of (lower === 'style' && value.expression?.properties) || [])
            if (key?.name) check(key, key.name, css.properties[key.name.replace(/[A-Z]/g, '-$&').toLowerCase()], true);
        }
      },
    };
  },
};
