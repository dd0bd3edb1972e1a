// Our own imitation of Babele 2.8, written from these files under its module/script: babele.js (the hooks),
// mapping/default-mappings.js, mapping/field-mapping.js, converter/document-converter.js,
// converter/structured-data-converter.js and translation/document-translation.js.
// It has no translation files. A language module hands `translateWith` a function, which is applied to every mapped text.

const { deepClone, getProperty, setProperty } = foundry.utils;

const documents = (path, documentType) => ({ path, converter: "document", documentType });

const mappings = {
  Adventure: {
    name: "name",
    description: "description",
    caption: "caption",
    scenes: documents("scenes", "Scene"),
    actors: documents("actors", "Actor"),
    macros: documents("macros", "Macro"),
  },
  Actor: {
    name: "name",
    description: "system.details.biography.value",
    items: documents("items", "Item"),
    tokenName: "prototypeToken.name",
  },
  Item: { name: "name", description: "system.description.value" },
  Macro: { name: "name" },
  Scene: { name: "name" },
};

let translateText = (text) => text;

const CONVERTERS = {
  document: (list, { documentType }) => list.map((data) => translated(data, documentType)),
  structured(value, { container, mapping }) {
    if (container !== "keyed") return Array.from(value, (entry) => mapped(entry, mapping));
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, mapped(entry, mapping)]));
  },
};

function mapped(data, mapping) {
  const copy = deepClone(data);
  for (const rule of Object.values(mapping)) {
    const path = rule.path ?? rule;
    const value = getProperty(data, path);
    if (!value) continue;
    if (rule.converter) setProperty(copy, path, CONVERTERS[rule.converter](value, rule));
    else setProperty(copy, path, Array.isArray(value) ? value.map(translateText) : translateText(value));
  }
  return copy;
}

function translated(data, type) {
  const copy = mapped(data, mappings[type]);
  setProperty(copy, "flags.babele", { translated: true, hasTranslation: true, originalName: data.name });
  return copy;
}

Hooks.once("init", () => {
  Hooks.callAll("babele.init", {
    registerMapping(layer) {
      for (const [type, mapping] of Object.entries(layer)) mappings[type] = { ...mappings[type], ...mapping };
    },
    // A converter of a system's own is given the value, and whatever the translation file has under its key.
    registerConverters(added) {
      const phrases = new Proxy({}, { get: (_, text) => translateText(text) });
      for (const [name, convert] of Object.entries(added)) CONVERTERS[name] = (value) => convert(value, phrases);
    },
    translateWith(translate) {
      translateText = translate;
    },
  });
});

Hooks.once("ready", () => {
  for (const pack of game.packs.filter(({ documentName }) => documentName in mappings)) {
    for (const entry of pack.index) Object.assign(entry, translated(entry, pack.documentName));
    // Babele wraps Foundry's database backend. This is where the preview table reads a stored entry.
    const read = pack.sourceFrom.bind(pack);
    pack.sourceFrom = (data, notice) => read(translated(data, pack.documentName), notice);
  }
});

Hooks.on("importAdventure", (_adventure, _options, created) => {
  for (const token of (created.Scene ?? []).flatMap((scene) => scene.tokens.contents)) {
    if (!token.delta?.name) token.update({ name: game.actors.get(token.actorId).prototypeToken.name });
  }
});
