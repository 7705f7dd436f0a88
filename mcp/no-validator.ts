// The SDK loads Ajv to check elicited input and structured output. Docket has neither, and each bridge would start
// more slowly for it, so the build puts this module in the place of the SDK's `ajv-provider`.
import type { jsonSchemaValidator } from '@modelcontextprotocol/sdk/validation';

export class AjvJsonSchemaValidator implements jsonSchemaValidator {
  getValidator(): never {
    throw new Error('Docket validates no JSON schemas.');
  }
}
