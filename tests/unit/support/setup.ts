import { loadActivities } from '../../../src/activities/registry';

await loadActivities();
