/** The real model under test. OLLAMA_HOST says where it is. */
export function testModel(): string {
  const name = process.env.HOSTEL_TEST_MODEL;
  if (!name) throw new Error('Set HOSTEL_TEST_MODEL to a model that Ollama has.');
  return name;
}
