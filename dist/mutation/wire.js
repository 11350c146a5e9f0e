"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "wireOf", {
    enumerable: true,
    get: function() {
        return wireOf;
    }
});
const _nodereadline = require("node:readline");
function wireOf(socket) {
    const input = (0, _nodereadline.createInterface)({
        input: socket
    });
    const lines = input.on('error', ()=>input.close())[Symbol.asyncIterator]();
    return {
        send: (message)=>socket.write(`${JSON.stringify(message)}\n`),
        receive: async ()=>{
            const { value } = await lines.next().catch(()=>({
                    value: undefined
                }));
            return value && JSON.parse(value);
        }
    };
}
