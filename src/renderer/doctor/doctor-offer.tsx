import { go } from '../shell/navigation.ts';
import { startCheckup } from './checkup.ts';

export function DoctorOffer() {
  return (
    <div className="card field">
      <div>
        Does everything work here?
        <small>hostel tries its reader, its books and the model on a sample.</small>
      </div>
      <button className="button" onClick={() => (go({ kind: 'doctor' }), void startCheckup())}>
        Check this computer
      </button>
    </div>
  );
}
