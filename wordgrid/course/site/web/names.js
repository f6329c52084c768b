// Which names a cell's statements read and change, and so which earlier code its result rests on.
// It errs towards a dependence that is not there, which only marks a result or runs a cell again.
import { pythonLanguage } from "@codemirror/lang-python";

const DEFINITION = /^(FunctionDefinition|ClassDefinition|DecoratedStatement)$/;
const ONLY_SHOWS =
  /^(print|display|len|sorted|sum|min|max|check|hint|solution|progress|replay|wg|show|charts|panels)\b/;
// Methods that change their object, and whose result is often used too.
const TAKES_OUT = /\.(pop\w*|setdefault)$/;
const ANY_NAME = "*";

function* childrenOf(node) {
  for (let child = node.firstChild; child; child = child.nextSibling) yield child;
}

function* within(node, isWanted = () => true) {
  yield node;
  if (isWanted(node)) for (const child of childrenOf(node)) yield* within(child, isWanted);
}

// The nodes that are run with `node`: not those inside a function or a class.
const runWith = (node) => [...within(node, ({ name }) => !/^(Function|Class)Definition$/.test(name))];
const namesIn = (node) => [...within(node)].filter(({ name }) => name === "VariableName");
const isAKeyword = (name) => name.parent.name === "ArgList" && name.nextSibling?.name === "AssignOp";
const before = (node, end) => [...childrenOf(node)].filter(({ to }) => to <= end?.from);

// What a node assigns to: plain names, and such things as `seen[0]`.
const TARGETS = {
  FunctionDefinition: (node) => node.getChildren("VariableName"),
  ClassDefinition: (node) => node.getChildren("VariableName"),
  AssignStatement: (node) => before(node, node.getChildren("AssignOp").at(-1)),
  NamedExpression: (node) => before(node, node.getChild("AssignOp")),
  ForStatement: (node) => before(node, node.getChild("in")),
};
const ALTERED = {
  UpdateStatement: (node) => before(node, node.getChild("UpdateOp")),
  WithStatement: (node) => node.getChildren("VariableName"),
  DeleteStatement: (node) => [node],
};
const listedIn = (table, node) => table[node.name]?.(node) ?? [];
const plainTargets = (node) => listedIn(TARGETS, node).filter(({ name }) => name === "VariableName");

function statementOf(root, source) {
  const textOf = (node) => source.slice(node.from, node.to);

  function reads(node) {
    if (node.name === "VariableName") return isAKeyword(node) ? [] : [textOf(node)];
    const targets = plainTargets(node).map(({ from }) => from);
    const names = [...childrenOf(node)].filter(({ from }) => !targets.includes(from)).flatMap(reads);
    const body = node.name === "FunctionDefinition" && node.getChild("Body");
    if (!body || /\bglobal\b/.test(textOf(body))) return names;
    const parameters = node.getChild("ParamList")?.getChildren("VariableName") ?? [];
    const named = parameters.filter((each) => each.prevSibling.name !== "AssignOp");
    const locals = [...named, ...runWith(body).flatMap(plainTargets)].map(textOf);
    return names.filter((name) => !locals.includes(name));
  }

  function binds(node) {
    const isImport = node.name === "ImportStatement";
    if (isImport) return textOf(node).endsWith("*") ? [ANY_NAME] : importedBy(textOf(node));
    if (node.name === "CallExpression" && textOf(node).startsWith("exec(")) return [ANY_NAME];
    return [...listedIn(TARGETS, node), ...listedIn(ALTERED, node)].flatMap(namesIn).map(textOf);
  }

  const hasAnEffect = (node) =>
    node.name === "ExpressionStatement"
      ? node.getChild("CallExpression") && !ONLY_SHOWS.test(textOf(node))
      : node.name === "MemberExpression" && TAKES_OUT.test(textOf(node));
  return {
    text: textOf(root).trim(),
    isData: !DEFINITION.test(root.name) && root.name !== "ImportStatement",
    reads: root.name === "ImportStatement" ? [] : reads(root),
    binds: runWith(root).flatMap(binds),
    handsOver: runWith(root).filter(hasAnEffect).flatMap(reads),
  };
}

function importedBy(statement) {
  const clauses = statement.replace(/^[^]*?\bimport\b|#.*/g, "").split(",");
  return clauses.flatMap((clause) => clause.match(/[\w.]+/g)?.at(-1).split(".")[0] ?? []);
}

const parsed = new Map();
function statementsIn(source) {
  if (parsed.size > 1000) parsed.clear();
  if (!parsed.has(source)) {
    const nodes = [...childrenOf(pythonLanguage.parser.parse(source).topNode)];
    const code = nodes.filter(({ name }) => name !== "Comment");
    parsed.set(source, code.map((node) => statementOf(node, source)));
  }
  return parsed.get(source);
}

// Those of `statements` that `names` lead to, and every name met on the way.
function follow(names, statements, changedBy) {
  const [met, found] = [new Set([...names, ANY_NAME]), new Set()];
  for (let size = -1; size < found.size; ) {
    size = found.size;
    for (const statement of statements) {
      if (found.has(statement) || !changedBy(statement).some((name) => met.has(name))) continue;
      found.add(statement);
      statement.reads.forEach((name) => met.add(name));
    }
  }
  return { met, found: statements.filter((statement) => found.has(statement)) };
}

// For each of a lesson's `sources`, in order: the names that it `changes`, and its `basis`, which
// is its own text with that of every earlier statement on which it depends. `import *` changes any name.
export function dependencies(sources) {
  const earlier = [];
  return sources.map((source) => {
    const own = statementsIn(source);
    const { found } = follow(own.flatMap(({ reads }) => reads), earlier, ({ changes }) => changes);
    for (const statement of own) {
      // A call that is made for its effect may change any data that it can reach.
      const definitions = earlier.filter(({ isData }) => !isData);
      const { met } = follow(statement.handsOver, definitions, ({ binds }) => binds);
      const data = earlier.filter(({ isData }) => isData).flatMap(({ binds }) => binds);
      const reached = statement.handsOver.length ? data.filter((name) => met.has(name)) : [];
      earlier.push({ ...statement, changes: [...statement.binds, ...reached] });
    }
    const changes = new Set(earlier.slice(earlier.length - own.length).flatMap((each) => each.changes));
    const basis = [...found.map(({ text }) => text), source.trim()].join("\n");
    return { basis, changes, changesAnyName: changes.delete(ANY_NAME) };
  });
}
