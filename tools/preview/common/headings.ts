const LONGEST = 64;

/**
 * The anchor of each of a journal page's headings, from their texts. Evidence: types journal-entry-page.d.mts for the
 * length; links in the packs of dnd5e and torgeternity, which lose accents, keep punctuation and number a repeat, as
 * "gaming-set-(varies)" and "elf$1" do. Inferred: quotes are dropped.
 */
export function headingAnchors(texts: string[]): string[] {
  const slugs = texts.map((text) =>
    text
      .normalize("NFD")
      .replace(/[\p{M}"'‘’“”]/gu, "")
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, "-")
      .slice(0, LONGEST),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats > 0 ? `${slug}$${repeats}` : slug;
  });
}
